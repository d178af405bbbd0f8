// Chart.js alone, as fast as its documentation makes it, redrawing the points that a widget drew.
import { Chart, Legend, LinearScale, LineController, LineElement, PointElement } from "chart.js";
import { EXACT, FILE_THEME, methodPen } from "../../../web/views/pens.js";

Chart.register(LineController, LineElement, PointElement, LinearScale, Legend);

const LINES = [
  ["exact-angle", EXACT],
  ...["euler", "symplectic-euler", "verlet", "rk4"].map((method) => [
    `angle-${method}`,
    methodPen(method),
  ]),
];

function makeChart() {
  const canvas = document.getElementById("bare");
  const like = document.querySelector("plumbline-widget").shadowRoot.querySelector("canvas");
  Object.assign(canvas, { width: like.width, height: like.height });
  const datasets = LINES.map(([label, { ink, dash, width }]) => ({
    label,
    data: [],
    borderColor: FILE_THEME.inks[ink],
    borderDash: dash,
    borderWidth: width,
    pointRadius: 0,
  }));
  const axis = (text) => ({ type: "linear", title: { display: true, text } });
  const options = {
    responsive: false,
    animation: false,
    parsing: false,
    events: [],
    scales: { x: axis("time (s)"), y: axis("angle (degrees)") },
  };
  return new Chart(canvas, { type: "line", data: { datasets }, options });
}

let chart;

window.redrawBare = async (results) => {
  chart ??= makeChart();
  let seconds = 0;
  for (const { series } of results) {
    const points = LINES.map(([id]) =>
      series[id].values[0].map((x, i) => ({ x, y: series[id].values[1][i] })),
    );
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    for (const [i, data] of points.entries()) chart.data.datasets[i].data = data;
    chart.update();
    chart.ctx.getImageData(0, 0, 1, 1);
    seconds += (performance.now() - began) / 1000;
  }
  return { answers: [chart.data.datasets.at(-1).data.at(-1).y], seconds };
};
