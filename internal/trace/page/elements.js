// Making elements. The student's text only ever becomes a text node.

const byId = (id) => document.getElementById(id);

// element makes one with the given classes and children, leaving out those that are false or empty.
function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  made.append(...children.flat().filter(Boolean));
  return made;
}

const note = (...children) => element("div", "note", ...children);

// unseen is text for a screen reader alone.
const unseen = (text) => element("span", "unseen", text);

const number = (n) => n.toLocaleString("en");

const count = (n, noun, plural = noun + "s") => `${number(n)} ${n === 1 ? noun : plural}`;

