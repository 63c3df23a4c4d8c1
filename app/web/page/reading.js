// Invisible elements over the stage's texts and buttons, for screen readers and the keyboard.

const readingElement = /** @type {HTMLElement} */ (document.getElementById("reading"));
/** @type {Map<number, HTMLElement>} */
const partElements = new Map();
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

/** @param {StagePart} part */
function updatePart(part) {
    const element = partElements.get(part.channel) || readingElement.appendChild(document.createElement("div"));
    partElements.set(part.channel, element);
    /** @type {(name: string, value: string | false) => void} */
    const set = (name, value) => (value === false ? element.removeAttribute(name) : element.setAttribute(name, value));
    set("role", part.role);
    set("tabindex", !["paragraph", "img"].includes(part.role) && !part.hasCaret && "0");
    set("aria-checked", (part.role === "checkbox" || part.role === "radio") && String(part.isOn));
    set("aria-label", part.label || false);
    if (element.textContent !== part.text)
        element.textContent = part.text;
    layOver(element, part);
    element.onclick = () => player.clickSprite(part.channel);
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
    const channels = new Set(parts.map((part) => part.channel));
    partElements.forEach((element, channel) => {
        if (!channels.has(channel) && partElements.delete(channel))
            element.remove();
    });
    parts.forEach(updatePart);
    followCaret(parts.find((part) => part.hasCaret));
}
