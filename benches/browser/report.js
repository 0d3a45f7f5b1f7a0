// Turns samples into Markdown tables.

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Whole numbers, or tenths below ten. */
export function figure(value) {
  const digits = value < 10 ? 1 : 0;
  return value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function table(header, rows) {
  const rule = header.map((_, column) => (column === 0 ? "---" : "--:"));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** The median time to paint with the script's share in brackets, or the median size. */
function cell(samples) {
  const [paint, script, megabytes] = ["paint", "script", "megabytes"].map((field) => median(samples.map((sample) => sample[field])));
  if (megabytes) return `${figure(megabytes)} MB`;
  return [paint && figure(paint), script && `(${figure(script)})`].filter(Boolean).join(" ") || "–";
}

/** A row for each label, and a column for each tree, from a map of tree names to samples. */
export function timings(byTree) {
  const columns = [...byTree.values()];
  const labels = new Set(columns.flat().map((sample) => sample.label));
  const row = (label) => [label, ...columns.map((samples) => cell(samples.filter((sample) => sample.label === label)))];
  return table(["", ...byTree.keys()], [...labels].map(row));
}
