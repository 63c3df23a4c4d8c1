#pragma once

#include "model/builder/RuleEdits.h"

#include <QString>

namespace footlight::tests {

/// The phrase with these values in its first blanks.
builder::Step stepOf(std::string_view id, const std::vector<Literal>& values = {});
builder::Step with(builder::Step step, std::size_t blank, builder::Step formula);

inline Literal words(const char* text)
{
    return {std::string(text)};
}

/// Twenty frames that hold on the first, with the marker Over and another hold at 10. Each sprite is 40 pixels square:
/// the bomb in channel 1 at 100,100, the basket in 2 at 300,100, and a text in 3.
struct RuleScene {
    RuleScene();

    MemberId add(movie::Member member);
    MemberId addScript(const std::string& text, movie::ScriptType type = movie::ScriptType::Behavior);
    void attach(SpanId span, const std::string& text);
    /// Puts a new behavior on the bomb. Throws if it is refused, which fails the test.
    movie::AttachmentRef attachRules(const builder::Behavior& behavior);
    std::string script(movie::AttachmentRef ref) const;

    movie::Movie movie;
    MemberId bombShape;
    MemberId basketShape;
    MemberId text;
    MemberId sound;
    SpanId bomb;
    SpanId basket;
};

/// On touching the basket, play a sound, lose a life, respawn; if lives reach 0, go to Over.
builder::Behavior bombRules(const RuleScene& scene);

} // namespace footlight::tests
