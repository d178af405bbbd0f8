project:
  type: website

website:
  title: Plumbline in Quarto
  search: false
  navbar:
    left:
      - index.qmd
      - guide/layouts.qmd
      - guide/chapters.qmd
      - guide/physics-by-construction.qmd

format:
  html:
    # Quarto's own default theme fetches no fonts, and MathML needs no script.
    theme:
      light: default
      dark: [default, dark.scss]
    html-math-method: mathml
