#pragma once

#include "model/base/Ids.h"
#include "model/lingo/syntax/Lexer.h"

namespace footlight::lingo {

/// A name that can be written in a script, with what an editor can say of it.
struct Term {
    enum class Kind {
        Local,
        ScriptProperty,
        Global,
        Handler,
        Symbol,
        Member,
        Marker,
        Sprite,
        Event,
        Keyword,
        Constant,
        Function,
        SystemProperty, ///< One that `the` reads.
        Method,
        Property,
        Unsupported,
    };

    Kind kind = Kind::Local;
    std::string name;
    std::string usage; ///< As in "sendSprite(sprite, message)".
    std::string help;
    std::string origin; ///< The manual's topic or the script that it comes from.
    std::string owner; ///< The ilk whose method or property it is, if that is one of the host's.
    /// The script that defines it, and where.
    MemberId member;
    Position at;
};

} // namespace footlight::lingo
