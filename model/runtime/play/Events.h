#pragma once

#include "model/lingo/syntax/Tree.h"
#include "model/lingo/vm/Symbols.h"

namespace footlight::runtime {

/// The names of the messages that the runtime itself sends, as one playback has interned them.
struct Events {
    lingo::SymbolTable& table;

    lingo::Symbol prepareMovie = table.intern("prepareMovie");
    lingo::Symbol startMovie = table.intern("startMovie");
    lingo::Symbol stopMovie = table.intern("stopMovie");
    lingo::Symbol beginSprite = table.intern("beginSprite");
    lingo::Symbol endSprite = table.intern("endSprite");
    lingo::Symbol stepFrame = table.intern("stepFrame");
    lingo::Symbol stepMovie = table.intern("stepMovie");
    lingo::Symbol prepareFrame = table.intern("prepareFrame");
    lingo::Symbol enterFrame = table.intern("enterFrame");
    lingo::Symbol exitFrame = table.intern("exitFrame");
    lingo::Symbol idle = table.intern("idle");
    lingo::Symbol timeOut = table.intern("timeOut");
    lingo::Symbol mouseDown = table.intern("mouseDown");
    lingo::Symbol mouseUp = table.intern("mouseUp");
    lingo::Symbol mouseUpOutside = table.intern("mouseUpOutside");
    lingo::Symbol rightMouseDown = table.intern("rightMouseDown");
    lingo::Symbol rightMouseUp = table.intern("rightMouseUp");
    lingo::Symbol mouseEnter = table.intern("mouseEnter");
    lingo::Symbol mouseLeave = table.intern("mouseLeave");
    lingo::Symbol mouseWithin = table.intern("mouseWithin");
    lingo::Symbol stageMouseDown = table.intern("stageMouseDown");
    lingo::Symbol stageMouseUp = table.intern("stageMouseUp");
    lingo::Symbol stageKeyDown = table.intern("stageKeyDown");
    lingo::Symbol stageKeyUp = table.intern("stageKeyUp");
    lingo::Symbol parametersChanged = table.intern("parametersChanged");
    lingo::Symbol animationEnded = table.intern("animationEnded");
    lingo::Symbol bumped = table.intern("bumped");
    lingo::Symbol bounced = table.intern("bounced");
    lingo::Symbol crushed = table.intern("crushed");
    lingo::Symbol saveState = table.intern("saveState");
    lingo::Symbol restoreState = table.intern("restoreState");
    lingo::Symbol keyDown = table.intern("keyDown");
    lingo::Symbol keyUp = table.intern("keyUp");
    lingo::Symbol hyperlinkClicked = table.intern("hyperlinkClicked");
    lingo::Symbol loose = table.intern(lingo::looseHandlerName);
    lingo::Symbol spriteNum = table.intern("spriteNum");
};

} // namespace footlight::runtime
