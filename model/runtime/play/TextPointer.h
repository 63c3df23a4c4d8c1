#pragma once

#include "model/runtime/play/Links.h"

/// What the mouse, its wheel and a finger do to texts that scroll or have links. Points are on the stage.
namespace footlight::runtime {

std::optional<ShownLink> linkAt(lingo::Vm& vm, Channel channel, Point point);
/// Whether it shows a text with a scroll bar.
bool canScroll(lingo::Vm& vm, Channel channel);
bool isOnScrollBar(lingo::Vm& vm, Channel channel, Point point);
void scrollByWheel(lingo::Vm& vm, Point point, int pixelsDown);

void pressText(lingo::Vm& vm, Channel channel, Point point);
/// Gives true if the press scrolls the text, and so must do nothing else.
bool dragText(lingo::Vm& vm, Channel channel, Point point);
/// Gives the link that the press and this release have clicked, if any.
std::optional<ShownLink> releaseText(lingo::Vm& vm, Channel channel, Point point);

} // namespace footlight::runtime
