// The drawing tools of the games' painters. A painter defines
//
//   paint(canvas, scene, states, index, room)
//
// which calls sketch.begin and draws states[index]. It lays the board out for
// room, a {width, height} in CSS pixels, so that the page never scales it. It may
// exceed the height, but not the width, which is at least 280. It may return
//
//   figures: [{name, text, share, colour}]  shown above the board; a share, from 0 to 1, adds a bar
//   panels:  [{name, pictures}]             shown below it
//
// and may define paint.legend(scene, states), which returns pictures. A picture is
// {name, draw, width}: draw fills a box around 0, 0 that is 24 high, and as wide
// unless width says otherwise.
const sketch = (() => {
  "use strict";
  const SMALLEST_TEXT = 12, TAU = 2 * Math.PI;
  const colours = {
    ink: "#0d121c", panel: "#171f2e", white: "#f4f7fc", quiet: "#97a4bb",
    amber: "#ffc04d", sky: "#9fdcff", violet: "#d9a6ff",
  };
  let pen, sharpness;

  // begin clears a canvas and gives it a size in CSS pixels. The other tools then draw on it.
  function begin(canvas, width, height) {
    sharpness = Math.ceil(devicePixelRatio);
    canvas.width = sharpness * Math.floor(width);
    canvas.height = sharpness * Math.floor(height);
    canvas.style.width = `${Math.floor(width)}px`;
    pen = canvas.getContext("2d");
    pen.scale(sharpness, sharpness);
    pen.lineJoin = "round";
  }

  // at runs draw with the origin at x, y and lengths multiplied by scale. It
  // passes the canvas's context, and undoes any change to its settings.
  function at(x, y, scale, draw) {
    pen.save();
    pen.translate(x, y);
    pen.scale(scale, scale);
    draw(pen);
    pen.restore();
  }

  // Each shape ends with a fill, an outline and the outline's width; null means none.
  function shape(trace, fill, outline, width = 1) {
    pen.beginPath();
    trace();
    if (fill) { pen.fillStyle = fill; pen.fill(); }
    if (outline) { pen.strokeStyle = outline; pen.lineWidth = width; pen.stroke(); }
  }

  const box = (x, y, w, h, ...style) => shape(() => pen.rect(x, y, w, h), ...style);
  const rounded = (x, y, w, h, corner, ...style) => shape(() => pen.roundRect(x, y, w, h, corner), ...style);
  const disc = (x, y, radius, ...style) => shape(() => pen.arc(x, y, radius, 0, TAU), ...style);
  const line = (x1, y1, x2, y2, ...stroke) => shape(() => { pen.moveTo(x1, y1); pen.lineTo(x2, y2); }, null, ...stroke);

  // arc draws a share of a circle around 0, 0, clockwise from the top.
  const arc = (radius, share, ...stroke) => shape(() => pen.arc(0, 0, radius, -TAU / 4, TAU * (share - 0.25)), null, ...stroke);

  const polygon = (points, ...style) => shape(() => {
    for (const [x, y] of points) pen.lineTo(x, y);
    pen.closePath();
  }, ...style);

  // star's corners take their distances from 0, 0 from radii in turn; one radius makes a regular polygon.
  const star = (corners, radii, ...style) => polygon(Array.from({ length: corners }, (_, i) => {
    const angle = (i * TAU) / corners, radius = radii[i % radii.length];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  }), ...style);

  const font = (size) => `700 ${Math.max(size, SMALLEST_TEXT)}px system-ui, sans-serif`;

  // text is upright, and its size is in CSS pixels at any scale.
  function text(words, x, y, colour, align = "center", size = SMALLEST_TEXT) {
    const place = pen.getTransform().transformPoint({ x, y });
    pen.save();
    pen.setTransform(sharpness, 0, 0, sharpness, place.x, place.y);
    Object.assign(pen, { font: font(size), textAlign: align, textBaseline: "middle", fillStyle: colour });
    pen.fillText(words, 0, 1);
    pen.restore();
  }

  // measure returns the width of a text in CSS pixels.
  function measure(words, size = SMALLEST_TEXT) {
    pen.font = font(size);
    return pen.measureText(words).width;
  }

  return { colours, begin, at, box, rounded, disc, line, arc, polygon, star, text, measure };
})();
