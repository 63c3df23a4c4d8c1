#pragma once

#include "model/runtime/play/Parts.h"

/// Turns a span's attachments into live behaviors.
namespace footlight::runtime {

/// A behavior for the sprite in a channel, with its parameters set. VOID if its script is missing or never compiled.
lingo::Value makeInstance(lingo::Vm& vm, Channel channel, const movie::Attachment& attachment);
/// Gives a sprite the behaviors of its span.
void makeInstances(lingo::Vm& vm, Channel channel);
/// Sprites that they name are looked for beside the one in this channel.
void setParameters(lingo::Vm& vm, Channel channel, lingo::Instance& instance,
                   const std::vector<movie::Parameter>& parameters);
/// The defaults of the parameters that the attachment has no value for.
std::vector<movie::Parameter> defaultsFor(lingo::Vm& vm, Channel channel, const movie::Attachment& attachment,
                                          const lingo::Script& script);

} // namespace footlight::runtime
