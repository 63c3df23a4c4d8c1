#pragma once

#include "model/runtime/play/Observer.h"

#include <string>

namespace footlight::runtime {

/// Something that happened, as it is noted at the time. It is put into words only if it is not a repeat.
struct TraceStep {
    enum class Kind { Event, Message, Handler, PrimaryScript, Error };
    enum class Audience { Sprite, EverySprite, Movie };
    using Ending = Observer::Ending;

    /// What a channel holds.
    struct Sprite {
        Channel channel = 0;
        SpanId span;
        MemberId member;
        bool hasBehaviors = false;
    };
    struct Place {
        MemberId script;
        int line = 0;
    };

    Kind kind = Kind::Event;
    int depth = 0;
    std::string name; ///< Of the event, message or handler; or the text of the error.
    Audience audience = Audience::Sprite;
    Sprite sprite; ///< The one that it was sent to, or that has the handler.
    Place place; ///< The line that sent it, or the handler's first.
    Channel sender = 0;
    Ending ending = Ending::Running;
    bool wasHeard = false; ///< A behavior on its way had `messageHeard`.
};

} // namespace footlight::runtime
