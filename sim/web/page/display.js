// The canvas. The picture is enlarged by a whole number, to just over the size at which it shows,
// and the browser shrinks that. So it fills any room, with pixels that are sharp and all alike.
const canvas = document.getElementById("screen");
const picture = document.createElement("canvas");

function enlarge() {
  const dots = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / picture.width));
  const [width, height] = [dots * picture.width, dots * picture.height];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  pen.imageSmoothingEnabled = false;
  pen.drawImage(picture, 0, 0, width, height);
}

export function resize({ width, height }) {
  Object.assign(picture, { width, height });
  Object.assign(canvas.dataset, { width, height });
  canvas.style.setProperty("--shape", width / height);
  enlarge();
}

export function paint(inks, palette) {
  const image = new ImageData(picture.width, picture.height);
  const pixels = new DataView(image.data.buffer);
  inks.forEach((ink, at) => pixels.setUint32(4 * at, (palette[ink] << 8) | 0xff));
  picture.getContext("2d").putImageData(image, 0, 0);
  enlarge();
}

/** The screen's pixel under a pointer event, as `[x, y]`. It may be off the screen. */
export function pixelAt({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [
    Math.floor(((clientX - left) * picture.width) / width),
    Math.floor(((clientY - top) * picture.height) / height),
  ];
}

new ResizeObserver(enlarge).observe(canvas);
addEventListener("resize", enlarge); // Zooming can change the dots and not the size.
