// Hands the mouse, touches, keys and game pads to the movie.

/** It takes the keyboard while a field has the caret, which brings up a phone's keyboard and input methods. */
const typingElement = /** @type {HTMLTextAreaElement} */ (document.getElementById("typing"));
/** A phone's Backspace does nothing unless there is something to delete. */
const filler = "\u200b";

/** @param {MouseEvent | KeyboardEvent} event */
function passModifiers(event) {
    player.setModifiers(event.shiftKey, event.ctrlKey, event.altKey, /Mac|iP/.test(navigator.platform) ? event.metaKey : event.ctrlKey);
}

/** @param {MouseEvent} event */
function placeOnStage(event) {
    const box = stageElement.getBoundingClientRect();
    return [(event.clientX - box.left) * player.stageWidth() / box.width, (event.clientY - box.top) * player.stageHeight() / box.height];
}

/** @param {PointerEvent} event */
function passPointer(event) {
    if (event.type === "pointerdown")
        stageElement.setPointerCapture(event.pointerId);
    const [x, y] = placeOnStage(event);
    if (event.pointerType === "touch") {
        player.setFinger(event.pointerId, event.type === "pointerdown" || event.type === "pointermove", x, y);
        return;
    }
    passModifiers(event);
    if (event.type !== "pointercancel")
        player.movePointer(x, y);
    player.setButton(false, (event.buttons & 1) !== 0);
    player.setButton(true, (event.buttons & 2) !== 0);
}

/**
 * Unless a text under the pointer can scroll that way, the wheel is left to the page that this one is part of.
 * @param {WheelEvent} event
 */
function passWheel(event) {
    if (event.ctrlKey)
        return;
    const [x, y] = placeOnStage(event);
    // Firefox gives pixels only if this is read before the mode.
    const turn = event.deltaY;
    const pixels = turn * [player.stageHeight() / stageElement.clientHeight, 20, player.stageHeight()][event.deltaMode];
    player.movePointer(x, y);
    player.turnWheel(pixels);
    const scrolls = (/** @type {StagePart} */ { rect: [left, top, right, bottom], room }) => (
        x >= left && x < right && y >= top && y < bottom && room[Number(pixels > 0)] > 0);
    if (stageParts.some(scrolls))
        event.preventDefault();
}

/**
 * @param {KeyboardEvent} event
 * @param {StagePart} part The text that has the keyboard's focus.
 */
function scrollByKey(event, { rect: [left, top, right, bottom] }) {
    const page = 0.9 * (bottom - top);
    const pixels = new Map([["ArrowUp", -20], ["ArrowDown", 20], ["PageUp", -page], ["PageDown", page]]).get(event.key);
    if (!pixels)
        return;
    event.preventDefault();
    event.stopPropagation();
    player.movePointer((left + right) / 2, (top + bottom) / 2);
    player.turnWheel(pixels);
}

/** Until one has been used there is no need to ask, and a page in a frame may not be allowed to. */
let hasPad = false;

function passPads() {
    let buttons = 0;
    let [x, y] = [0, 0];
    for (const pad of hasPad ? navigator.getGamepads() : []) {
        if (!pad)
            continue;
        pad.buttons.slice(0, 16).forEach((button, index) => (buttons |= Number(button.pressed) << index));
        x += pad.axes[0] || 0;
        y += pad.axes[1] || 0;
    }
    player.setPad(buttons, x, y);
}

/** A phone shows its keyboard only in answer to a touch. */
function offerKeyboard(/** @type {MouseEvent} */ event) {
    const isUnderPointer = (/** @type {Element} */ element) => {
        const box = element.getBoundingClientRect();
        return event.clientX >= box.left && event.clientX < box.right && event.clientY >= box.top && event.clientY < box.bottom;
    };
    if (Array.from(readingElement.querySelectorAll("[role=textbox]")).some(isUnderPointer)) {
        typingElement.hidden = false;
        typingElement.blur();
        typingElement.focus({ preventScroll: true });
    }
}

/** @param {StagePart | undefined} field The one with the caret. */
function followCaret(field) {
    const wasHidden = typingElement.hidden;
    typingElement.hidden = !field;
    if (!field)
        return;
    layOver(typingElement, field);
    typingElement.setAttribute("aria-label", field.label);
    const active = document.activeElement;
    if (document.hasFocus() && (wasHidden || (active && active.getAttribute("role") === "textbox")))
        typingElement.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function passKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const isDown = event.type === "keydown";
    if (isDown && (event.isComposing || event.keyCode === 229 || (event.key === "Dead" && target === typingElement)))
        return;
    if (isDown && target.closest("button, dialog"))
        return;
    if (isDown && target.parentElement === readingElement && (event.key === " " || event.key === "Enter")) {
        event.preventDefault();
        target.click();
        return;
    }
    passModifiers(event);
    pass(event.key, event.code);
    // The browser keeps its shortcuts, and Tab goes on to the next control.
    const isBrowsers = ((event.ctrlKey && !event.altKey) || event.metaKey) || /^(F\d+|Tab)$/.test(event.key);
    if (player.setKey(isDown) && !isBrowsers)
        event.preventDefault();
}

function passTyping() {
    const typed = typingElement.value;
    pass(typed.startsWith(filler) ? typed.slice(1).replace(/\r?\n/g, "\r") : `\b${typed}`);
    player.typeText();
    typingElement.value = filler;
}

function watchInput() {
    stageElement.onpointerdown = stageElement.onpointermove = passPointer;
    stageElement.onpointerup = stageElement.onpointercancel = passPointer;
    stageElement.oncontextmenu = (event) => event.preventDefault();
    stageElement.onclick = offerKeyboard;
    stageElement.addEventListener("wheel", passWheel, { passive: false });
    if (window.parent !== window)
        [document.documentElement, document.body].forEach((each) => each.style.setProperty("overscroll-behavior", "auto"));
    addEventListener("keydown", passKey);
    addEventListener("keyup", passKey);
    addEventListener("gamepadconnected", () => (hasPad = true));
    addEventListener("blur", () => player.releaseAll());
    for (const gesture of ["pointerdown", "pointerup", "keydown"])
        addEventListener(gesture, allowSound, true);

    typingElement.value = filler;
    typingElement.addEventListener("compositionstart", () => typingElement.classList.add("composing"));
    typingElement.addEventListener("compositionend", () => {
        typingElement.classList.remove("composing");
        passTyping();
    });
    typingElement.oninput = (event) => /** @type {InputEvent} */ (event).isComposing || passTyping();
}
