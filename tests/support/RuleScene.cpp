#include "tests/support/RuleScene.h"

#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "tests/support/Files.h"

#include <stdexcept>

namespace footlight::tests {

builder::Step stepOf(std::string_view id, const std::vector<Literal>& values)
{
    builder::Step step = builder::Step::of(*builder::findPhrase(id));
    for (std::size_t index = 0; index < values.size(); ++index) {
        builder::Filling& filling = step.fillings.at(index);
        const bool namesVariable = !filling.formula.empty() && filling.formula[0].phrase->id == "variable";
        if (namesVariable && !values[index].number()) {
            filling.formula[0].fillings[0].value = values[index];
        } else {
            filling = builder::Filling::plain(step.phrase->blanks[index]);
            filling.value = values[index];
        }
    }
    return step;
}

builder::Step with(builder::Step step, std::size_t blank, builder::Step formula)
{
    step.fillings.at(blank) = builder::Filling::of(std::move(formula));
    return step;
}

RuleScene::RuleScene()
{
    const movie::Shape square{.size = {40, 40}};
    const QByteArray boing = contentsOf(QStringLiteral(FOOTLIGHT_SOURCE_DIR "/resources/library/Sounds/boing.wav"));
    bombShape = add({.name = "Bomb", .content = square});
    basketShape = add({.name = "Basket", .content = square});
    text = add({.name = "Sign", .content = movie::Text{}});
    sound = add({.name = "boing", .content = movie::Sound{movie::File::of("media/boing.wav", boing.toStdString())}});
    const auto place = [this](MemberId member, Point loc) {
        movie::Span span{.id = movie.nextSpanId(), .channel = movie.score().lastChannel() + 1, .start = 1, .end = 20};
        span.keyframes = {{}};
        span.keyframes[0].pose.member = member;
        span.keyframes[0].pose.loc = loc;
        movie = *movie.withSpan(span);
        return span.id;
    };
    bomb = place(bombShape, {100, 100});
    basket = place(basketShape, {300, 100});
    place(text, {100, 400});
    movie = *movie::addMarker(movie, 10, "Over");
    const MemberId hold = addScript("on exitFrame me\n  go to the frame\nend\n");
    for (const Frame frame : {1, 10})
        movie = movie::attachToFrame(movie, frame, hold)->movie;
}

MemberId RuleScene::add(movie::Member member)
{
    const movie::AddedMember added = *movie::addMember(movie, std::move(member));
    movie = added.movie;
    return added.id;
}

MemberId RuleScene::addScript(const std::string& lingo, movie::ScriptType type)
{
    const MemberId id = add(movie::newScript(movie, type));
    movie = *movie::setScriptText(movie, id, lingo);
    return id;
}

void RuleScene::attach(SpanId span, const std::string& lingo)
{
    const MemberId id = addScript(lingo);
    movie = movie::attachToSpans(movie, {&span, 1}, id)->movie;
}

movie::AttachmentRef RuleScene::attachRules(const builder::Behavior& behavior)
{
    const Result<movie::AttachedBehavior> attached = builder::attachNewRules(movie, behavior, "Rules", {&bomb, 1}, 1);
    if (!attached)
        throw std::runtime_error(attached.error().message);
    movie = attached->movie;
    return attached->refs.front();
}

std::string RuleScene::script(movie::AttachmentRef ref) const
{
    return std::string(movie.member(movie::findAttachment(movie, ref)->script)->script->contents());
}

builder::Behavior bombRules(const RuleScene& scene)
{
    return {.rules = {{stepOf("touch", {{scene.basket}}),
                       {stepOf("sound", {{scene.sound}}), stepOf("loseLives"), stepOf("respawn"), stepOf("livesAtMost"),
                        stepOf("goMarker", {words("Over")})}}}};
}

} // namespace footlight::tests
