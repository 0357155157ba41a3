// Colour arithmetic for the access tests.

/** Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
const DEFICIENCIES = {
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};
const TO_XYZ = [
  [0.4124, 0.3576, 0.1805],
  [0.2126, 0.7152, 0.0722],
  [0.0193, 0.1192, 0.9505],
];
const WHITE = [0.9505, 1, 1.089];

const times = (matrix, vector) =>
  matrix.map((row) => row.reduce((sum, weight, at) => sum + weight * vector[at], 0));

function linear(hex) {
  const digits = hex.trim().slice(1);
  const pairs =
    digits.length === 3 ? [...digits].map((digit) => digit + digit) : digits.match(/../g);
  return pairs
    .map((pair) => parseInt(pair, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
}

/** WCAG's contrast ratio of two hex colours. */
export function contrast(...colours) {
  const luminances = colours.map((hex) => times(TO_XYZ, linear(hex))[1] + 0.05);
  return Math.max(...luminances) / Math.min(...luminances);
}

/** A hex colour as it is seen with a deficiency, in CIELAB. */
export function seenWith(deficiency, hex) {
  const rgb = times(DEFICIENCIES[deficiency], linear(hex)).map((value) =>
    Math.min(Math.max(value, 0), 1),
  );
  const curve = (value) => (value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116);
  const [x, y, z] = times(TO_XYZ, rgb).map((value, at) => curve(value / WHITE[at]));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** CIE76, in which about 2 is the least difference that can be seen. */
export const distance = (a, b) => Math.hypot(...a.map((value, at) => value - b[at]));
