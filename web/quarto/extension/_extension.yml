title: Plumbline
author: The Plumbline developers
quarto-required: ">=1.5.0"
contributes:
  shortcodes:
    - plumbline.lua
