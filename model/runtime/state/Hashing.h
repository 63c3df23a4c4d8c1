#pragma once

#include "model/lingo/vm/StateHash.h"
#include "model/runtime/scene/DisplayList.h"

namespace footlight::runtime {

// Each part of a playback adds itself to a hash with an `addTo`. Each of those begins with a structured binding, which
// stops compiling when the part gains a field, so that the field is hashed or knowingly left out. Ids are always left
// out, since they differ once a movie is saved and opened. These are for the plain values that several parts hold.

void addTo(lingo::StateHash& hash, const movie::Member& member);
void addTo(lingo::StateHash& hash, const movie::Pose& pose);
void addTo(lingo::StateHash& hash, const DisplayList& picture);

} // namespace footlight::runtime
