// The stage for a ball, a block or a shower: it replays the paths in the result over the surface.
/** @import { Result, Series } from "../../core/plumbline.js" */
/** @import { Backstage, Scene } from "./types.js" */
import { column, extent } from "../../views/reading.js";
import { fill, h, s } from "../dom.js";
import { ballHandles, HEIGHT, WIDTH } from "./ball-handles.js";

/** @typedef {{ time: number, x: number, y: number }[]} Track */
/** @typedef {{ scale: number, left: number, bottom: number }} Camera scale is in units a metre */

const MARGIN = 26;

/** An empty row ends one track and begins the next. @param {Series} series */
function tracksIn(series) {
  const [times, xs, ys] = ["time", "x", "y"].map((id) => column(series, id));
  /** @type {Track[]} */
  const tracks = [[]];
  for (const [i, time] of times.entries()) {
    if (time === null) tracks.push([]);
    else tracks.at(-1)?.push({ time, x: Number(xs[i]), y: Number(ys[i]) });
  }
  return tracks.filter((track) => track.length > 0);
}

/**
 * Between two rows, a straight line will do for the eye.
 * @param {Track} track
 * @param {number} time
 */
function placeAt(track, time) {
  const next = track.findIndex((row) => row.time > time);
  if (next <= 0) return track.at(next) ?? track[0];
  const [a, b] = [track[next - 1], track[next]];
  const share = (time - a.time) / (b.time - a.time);
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/**
 * @param {{ x: number, y: number }[]} points
 * @returns {Camera}
 */
function cameraFor(points) {
  const [[left, right], [bottom, top]] = [points.map(({ x }) => x), points.map(({ y }) => y)].map(
    extent,
  );
  const fitting = Math.min(
    (WIDTH - 2 * MARGIN) / (right - left),
    (HEIGHT - 3 * MARGIN) / (top - bottom),
  );
  const scale = Number.isFinite(fitting) ? fitting : 100;
  return { scale, left: (left + right - WIDTH / scale) / 2, bottom: bottom - MARGIN / scale };
}

/**
 * @param {Backstage} backstage
 * @returns {Scene}
 */
export function ballScene(backstage) {
  const picture = s("svg", {
    class: "pl-ground",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "group",
    "aria-label": "The motion over the surface",
  });
  const ground = s("path", { fill: "var(--pl-rule)" });
  const surface = s("path", { fill: "none", stroke: "var(--pl-text)", "stroke-width": 1.2 });
  const paths = s("path", { class: "pl-outcome", stroke: "var(--pl-ghost)", "stroke-width": 1.2 });
  const rests = s("path", {
    class: "pl-outcome",
    stroke: "var(--pl-2)",
    "stroke-width": 3,
    "stroke-linecap": "round",
    opacity: 0.45,
  });
  const balls = s("g");
  const ruler = s("text", { x: WIDTH - 4, y: 18 });
  /** @type {Track[]} */
  let tracks = [];
  /** @type {Camera} */
  let camera = cameraFor([]);
  /** @type {Result | undefined} */
  let shown;
  let now = 0;
  const handles = ballHandles(picture, backstage, () => shown && load(shown));
  picture.append(ground, paths, surface, rests, balls, ruler, handles.element);

  /** @param {{ x: number, y: number }} point */
  const pixel = ({ x, y }) =>
    [(x - camera.left) * camera.scale, HEIGHT - (y - camera.bottom) * camera.scale].map((at) =>
      Math.max(-1e5, Math.min(at, 1e5)),
    );
  /** @param {Series | undefined} series */
  const pointsOf = (series) =>
    series?.values[0].map((x, i) => ({ x: Number(x), y: Number(series.values[1][i]) })) ?? [];

  /** The end faces go on for ever, except on a roof that embers can leave. @param {Result} result */
  function outline({ series }) {
    const points = series.surface ? pointsOf(series.surface) : [0, 1].map((x) => ({ x, y: 0 }));
    /** @type {(a: { x: number, y: number }, b: { x: number, y: number }, x: number) => { x: number, y: number }} */
    const along = (a, b, x) => ({ x, y: a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x) });
    const [first, second, lastButOne, last] = [0, 1, -2, -1].map((i) => points.at(i) ?? points[0]);
    const edge = 4 / camera.scale;
    const whole = series.trails
      ? points
      : [
          along(first, second, camera.left - edge),
          ...points.slice(1, -1),
          along(lastButOne, last, camera.left + WIDTH / camera.scale + edge),
        ];
    return `M${whole.map(pixel).join("L")}V1e5H${pixel(whole[0])[0]}z`;
  }

  /** @param {Result} result */
  function load(result) {
    const { series } = result;
    shown = result;
    tracks = Object.entries(series).flatMap(([id, each]) =>
      /^(path|trails)/.test(id) ? tracksIn(each) : [],
    );
    // While something is dragged, the picture must hold still under the pointer.
    if (!handles.dragging) camera = cameraFor([...tracks.flat(), ...pointsOf(series.surface)]);
    const d = outline(result);
    for (const part of [ground, surface]) fill(part, { d });
    fill(paths, { d: tracks.map((track) => `M${track.map(pixel).join("L")}`).join("") });
    fill(rests, {
      d: pointsOf(series.rests)
        .map((point) => `M${pixel(point)}h0`)
        .join(""),
    });
    ruler.textContent = `${Number((WIDTH / camera.scale).toPrecision(2))} m across`;
    const look = series.trails ? { r: 3, fill: "var(--pl-2)" } : { r: 6, fill: "var(--pl-4)" };
    balls.replaceChildren(...tracks.map(() => s("circle", look)));
    handles.place(result, camera, pixel(tracks[0][0]));
    advanceTo(now);
    const dt = Number(result.parameters.dt);
    return {
      duration: Math.max(...tracks.map((track) => track.at(-1)?.time ?? 0)),
      after: (/** @type {number} */ time) => time + dt,
    };
  }

  /** @param {number} time */
  function advanceTo(time) {
    now = time;
    for (const [i, track] of tracks.entries()) {
      const [cx, cy] = pixel(placeAt(track, time));
      fill(balls.children[i], { cx, cy });
    }
    return time;
  }

  return { element: h("div", { class: "pl-scene" }, picture), load, advanceTo, dispose() {} };
}
