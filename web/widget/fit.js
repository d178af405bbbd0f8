// Scales a widget to fill a space of fixed size: a slide, or the whole screen.

const SMALLEST_SCALE = 0.4;
const CHART_HEIGHTS = [30, 26, 23, 20, 17, 15, 13]; // em

/** @param {HTMLElement} root */
export function unfit(root) {
  root.removeAttribute("style");
  root.parentElement?.removeAttribute("style");
}

/**
 * Takes the largest scale at which everything fits, then the tallest charts that still do.
 * @param {HTMLElement} root the only child of its frame
 * @param {{ width: number, height: number }} space
 * @param {number} largestScale
 */
export function fit(root, { width, height }, largestScale) {
  /** @type {(scale: number, chartHeight: number) => boolean} */
  function fits(scale, chartHeight) {
    root.style.width = `${width / scale}px`;
    root.style.transform = `scale(${scale})`;
    root.style.setProperty("--pl-chart-height", `${chartHeight}em`);
    return root.offsetHeight * scale <= height;
  }
  let scale = largestScale;
  while (!fits(scale, Math.min(...CHART_HEIGHTS)) && scale > SMALLEST_SCALE * largestScale)
    scale *= 0.95;
  CHART_HEIGHTS.some((chartHeight) => fits(scale, chartHeight));
  // A transform leaves the layout as it was, so the frame takes the size that is seen.
  Object.assign(/** @type {HTMLElement} */ (root.parentElement).style, {
    height: `${root.offsetHeight * scale}px`,
    overflow: "clip",
  });
}

/**
 * The room that a revealjs slide leaves for a widget, in the slide's own pixels; null elsewhere.
 * @param {HTMLElement} host
 */
export function roomOnSlide(host) {
  const slide = host.closest(".reveal .slides section");
  const deck = host.closest(".reveal .slides");
  if (!(slide instanceof HTMLElement && deck instanceof HTMLElement) || host.offsetWidth === 0)
    return null;
  const box = host.getBoundingClientRect();
  const zoom = box.width / host.offsetWidth;
  // What follows the widget in its own column needs room too.
  let bottom = box.bottom;
  for (let at = /** @type {Element} */ (host); at !== slide; at = at.parentElement ?? slide) {
    for (let next = at.nextElementSibling; next; next = next.nextElementSibling) {
      const other = next.getBoundingClientRect();
      if (other.top >= box.bottom - 1) bottom = Math.max(bottom, other.bottom);
    }
  }
  const taken = (box.top - slide.getBoundingClientRect().top + bottom - box.bottom) / zoom;
  const slideHeight = Number.parseFloat(deck.style.height) || deck.offsetHeight;
  return { width: host.offsetWidth, height: Math.max(slideHeight - taken - 8, slideHeight / 3) };
}
