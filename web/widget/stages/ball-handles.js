// What can be dragged on the ball's stage: the launch arrow, the slope and the points of a roof.
/** @import { Result } from "../../core/plumbline.js" */
/** @import { Camera } from "./ball.js" */
/** @import { Backstage } from "./types.js" */
import { fill, s } from "../dom.js";
import { handle } from "./handle.js";

export const WIDTH = 520;
export const HEIGHT = 240;
const ARROW = 55; // its length when a drag begins
const MOST_ROOF_HANDLES = 12;
const PER_RADIAN = 180 / Math.PI;

/** @type {(value: number, low: number, high: number) => number} */
const within = (value, low, high) => Math.max(low, Math.min(value, high));
/** @param {number} value */
const tenths = (value) => Number(value.toFixed(1));

/**
 * @param {SVGSVGElement} picture
 * @param {Backstage} backstage
 * @param {() => void} onRelease
 */
export function ballHandles(picture, { offers, set }, onRelease) {
  /** @type {Result["parameters"]} */
  let given = {};
  /** @type {Camera} */
  let camera = { scale: 1, left: 0, bottom: 0 };
  let [start, arrowScale, slopeArm] = [[0, 0], 1, 1];
  const polar = offers("speed") && offers("angle");
  const number = (/** @type {string} */ name) => Number(given[name]);
  /** @param {{ x: number, y: number }} point */
  const inMetres = ({ x, y }) => [
    camera.left + x / camera.scale,
    camera.bottom + (HEIGHT - y) / camera.scale,
  ];
  /** @type {(ring: SVGElement, x: number, y: number, value: number, words: string) => unknown} */
  const put = (ring, x, y, value, words) =>
    fill(ring, {
      r: 14,
      cx: within(x, 8, WIDTH - 8),
      cy: within(y, 8, HEIGHT - 8),
      "aria-valuenow": value,
      "aria-valuetext": words,
    });
  /** @type {(ring: SVGElement, x: number, y: number, value: number, words: string) => unknown} */
  const putInMetres = (ring, x, y, value, words) =>
    put(
      ring,
      (x - camera.left) * camera.scale,
      HEIGHT - (y - camera.bottom) * camera.scale,
      value,
      words,
    );

  /** @type {(a: number, b: number) => void} Speed and angle, or vx and vy. */
  const launch = (a, b) =>
    set(
      polar
        ? { speed: String(tenths(Math.max(a, 1))), angle: String(Math.round(within(b, 1, 179))) }
        : { vx: String(tenths(a)), vy: String(tenths(b)) },
    );
  const arrow = s("path", {
    stroke: "var(--pl-accent)",
    "stroke-width": 1.8,
    "stroke-linejoin": "round",
  });
  const tip = handle(
    picture,
    "Launch velocity",
    ({ x, y }) => {
      const [vx, vy] = [(x - start[0]) / arrowScale, (start[1] - y) / arrowScale];
      if (polar) launch(Math.hypot(vx, vy), Math.atan2(Math.max(vy, 0), vx) * PER_RADIAN);
      else launch(vx, vy);
    },
    ({ x, y }) =>
      polar
        ? launch(number("speed") + x, number("angle") + y)
        : launch(number("vx") + x / 10, number("vy") + y / 10),
  );

  /** @param {number} angle */
  const tilt = (angle) => set({ slope: String(Math.round(within(angle, -80, 80))) });
  const lever = handle(
    picture,
    "Slope of the surface",
    (point) => tilt(Math.atan(inMetres(point)[1] / slopeArm) * PER_RADIAN),
    ({ x, y }) => tilt(number("slope") + x + y),
  );

  const roof = () => /** @type {number[][]} */ (given.roof ?? []);
  /** @type {(i: number, x: number, y: number) => void} */
  function reshape(i, x, y) {
    const [before, after] = [roof()[i - 1]?.[0] ?? -Infinity, roof()[i + 1]?.[0] ?? Infinity];
    const point = [within(x, before + 0.1, after - 0.1), Math.min(y, number("y") - 0.1)].map(
      tenths,
    );
    set({ roof: roof().with(i, point).join(" ") });
  }
  const corners = Array.from({ length: MOST_ROOF_HANDLES }, (_, i) =>
    handle(
      picture,
      `Point ${i + 1} of the roof`,
      (point) => reshape(i, inMetres(point)[0], inMetres(point)[1]),
      ({ x, y }) => reshape(i, roof()[i][0] + x / 10, roof()[i][1] + y / 10),
    ),
  );

  const launches = polar || (offers("vx") && offers("vy"));
  const element = s(
    "g",
    {},
    launches && arrow,
    launches && tip,
    offers("slope") && lever,
    ...(offers("roof") ? corners : []),
  );
  const self = {
    element,
    dragging: false,
    /** @type {(result: Result, view: Camera, startPixel: number[]) => void} */
    place({ parameters }, view, startPixel) {
      [given, camera, start] = [parameters, view, startPixel];
      const angle = polar ? number("angle") / PER_RADIAN : Math.atan2(number("vy"), number("vx"));
      const speed = polar ? number("speed") : Math.hypot(number("vx"), number("vy"));
      if (!self.dragging) {
        const [left, right] = [inMetres({ x: 40, y: 0 })[0], inMetres({ x: WIDTH - 40, y: 0 })[0]];
        arrowScale = ARROW / Math.max(speed, 3);
        slopeArm = Math.abs(left) > Math.abs(right) ? left : right;
      }
      if (launches) {
        const length = speed * arrowScale;
        fill(arrow, {
          d: `M0 0H${length}m-7 -4l7 4l-7 4`,
          transform: `translate(${start}) rotate(${-angle * PER_RADIAN})`,
        });
        put(
          tip,
          start[0] + length * Math.cos(angle),
          start[1] - length * Math.sin(angle),
          speed,
          `${tenths(speed)} m/s at ${Math.round(angle * PER_RADIAN)} degrees`,
        );
      }
      if (offers("slope")) {
        putInMetres(
          lever,
          slopeArm,
          slopeArm * Math.tan(number("slope") / PER_RADIAN),
          number("slope"),
          `${given.slope} degrees`,
        );
        fill(lever, { display: Boolean(given.roof) && "none" });
      }
      for (const [i, corner] of corners.entries()) {
        const point = roof().length <= MOST_ROOF_HANDLES ? roof()[i] : undefined;
        fill(corner, { display: !point && "none" });
        if (point)
          putInMetres(corner, point[0], point[1], point[1], `x ${point[0]} m, y ${point[1]} m`);
      }
    },
  };
  element.addEventListener("gotpointercapture", () => {
    self.dragging = true;
  });
  element.addEventListener("lostpointercapture", () => {
    self.dragging = false;
    onRelease();
  });
  return self;
}
