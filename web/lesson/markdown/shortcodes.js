// {{< name word key=value key="two words" >}} in Markdown, written as it is in Quarto.
/** @import MarkdownIt from "markdown-it" */

/** @typedef {{ words: string[], keys: Record<string, string> }} Call */
/** @typedef {{ block: boolean, render: (call: Call, env: any) => { toString(): string } }} Shortcode */

/** @param {string} text between the braces */
export function parseShortcode(text) {
  /** @type {Call} */
  const call = { words: [], keys: {} };
  for (const [, key, quoted, bare] of text.matchAll(/(?:([\w-]+)=)?(?:"([^"]*)"|(\S+))/g)) {
    if (key) call.keys[key] = quoted ?? bare;
    else call.words.push(quoted ?? bare);
  }
  return call;
}

/**
 * @param {MarkdownIt} markdown
 * @param {Record<string, Shortcode>} known
 */
export function shortcodes(markdown, known) {
  markdown.inline.ruler.after("text", "shortcode", (state, silent) => {
    if (!state.src.startsWith("{{<", state.pos)) return false;
    const end = state.src.indexOf(">}}", state.pos);
    if (end < 0) throw new Error(`a shortcode is not closed: ${state.src.slice(state.pos)}`);
    if (!silent) {
      const token = state.push("shortcode", "", 0);
      token.content = state.src.slice(state.pos, end + 3);
      token.meta = parseShortcode(state.src.slice(state.pos + 3, end));
      token.info = token.meta.words.shift();
      if (!Object.hasOwn(known, token.info)) throw new Error(`unknown shortcode: ${token.content}`);
    }
    state.pos = end + 3;
    return true;
  });

  // A block stands in a paragraph of its own, whose tags must go.
  markdown.core.ruler.push("block_shortcodes", ({ tokens }) => {
    for (const [i, { children }] of tokens.entries()) {
      if (children?.[0]?.type === "shortcode" && known[children[0].info].block) {
        tokens[i - 1].hidden = tokens[i + 1].hidden = true;
      }
    }
  });

  markdown.renderer.rules.shortcode = (tokens, i, _, env) => {
    try {
      return String(known[tokens[i].info].render(tokens[i].meta, env));
    } catch (cause) {
      throw new Error(`${tokens[i].content}: ${cause instanceof Error ? cause.message : cause}`, {
        cause,
      });
    }
  };
}
