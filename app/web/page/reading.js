// Invisible elements over the stage's texts and buttons, for screen readers and the keyboard.

const readingElement = /** @type {HTMLElement} */ (document.getElementById("reading"));
/** @type {Map<string, HTMLElement>} */
const partElements = new Map();
/** @type {StagePart[]} */
let stageParts = [];
let lastDescription = "";
let isDescriptionAsked = false;

/** A screen reader has no use for sixty changes a second. */
function askForDescription() {
    if (isDescriptionAsked)
        return;
    isDescriptionAsked = true;
    setTimeout(() => {
        isDescriptionAsked = false;
        player.describe();
    }, 150);
}

/**
 * @param {HTMLElement} element
 * @param {StagePart} part
 */
function layOver(element, { rect: [left, top, right, bottom] }) {
    const across = (/** @type {number} */ x) => `${100 * x / player.stageWidth()}%`;
    const down = (/** @type {number} */ y) => `${100 * y / player.stageHeight()}%`;
    Object.assign(element.style, { left: across(left), top: down(top), width: across(right - left), height: down(bottom - top) });
}

const keyOfPart = (/** @type {StagePart} */ part) => `${part.channel} ${part.link}`;

/** @param {StagePart} part */
function updatePart(part) {
    const element = partElements.get(keyOfPart(part)) || readingElement.appendChild(document.createElement("div"));
    partElements.set(keyOfPart(part), element);
    /** @type {(name: string, value: string | false) => void} */
    const set = (name, value) => (value === false ? element.removeAttribute(name) : element.setAttribute(name, value));
    set("role", part.role);
    const scrolls = part.room.some((pixels) => pixels > 0);
    set("tabindex", (scrolls || !["paragraph", "img"].includes(part.role)) && !part.hasCaret && !part.isDisabled && "0");
    set("aria-disabled", part.isDisabled && "true");
    set("aria-checked", (part.role === "checkbox" || part.role === "radio") && String(part.isOn));
    set("aria-label", part.label || false);
    if (element.textContent !== part.text)
        element.textContent = part.text;
    layOver(element, part);
    element.onclick = () => player.clickSprite(part.channel, part.link > 0, ...part.rect);
    element.onkeydown = scrolls ? (event) => scrollByKey(event, part) : null;
}

/** @param {string} description */
function showDescription(description) {
    if (description !== lastDescription)
        showParts(/** @type {StagePart[]} */ (JSON.parse(description)));
    lastDescription = description;
    placeFullScreenButton();
}

/** @param {StagePart[]} parts */
function showParts(parts) {
    stageParts = parts;
    const keys = new Set(parts.map(keyOfPart));
    partElements.forEach((element, key) => {
        if (!keys.has(key) && partElements.delete(key))
            element.remove();
    });
    parts.forEach(updatePart);
    followCaret(parts.find((part) => part.hasCaret));
}
