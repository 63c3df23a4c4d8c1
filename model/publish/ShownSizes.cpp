#include "model/publish/ShownSizes.h"

#include "model/lingo/syntax/Lexer.h"
#include "model/media/Picture.h"
#include "model/movie/NestedValues.h"
#include "model/movie/cast/MemberUses.h"

#include <set>

namespace footlight::publish {

namespace {

/// Which sprites a script may need more pixels of than the score does. A behavior's own include its parameters'.
enum class Reach { None, OwnSprites, Any };

Reach reachOf(const movie::Member& member)
{
    constexpr std::string_view sizes[]
        = {"width", "height", "rect", "quad", "left", "top", "right", "bottom", "scalepercent"};
    const std::vector<lingo::Token> tokens = lingo::tokenize(member.script ? member.script->contents() : "");
    const auto keyAt = [&](std::size_t at) { return at < tokens.size() ? std::string_view(tokens[at].key) : ""; };
    bool resizes = false;
    bool namesChannel = false;
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        const std::string_view property = keyAt(at) == "." || keyAt(at) == "the" ? keyAt(at + 1) : "";
        if (property == "image" || property == "picture" || keyAt(at) == "spritebox" || keyAt(at) == "do")
            return Reach::Any;
        resizes
            = resizes || (std::ranges::count(sizes, property) > 0 && (keyAt(at + 2) == "=" || keyAt(at + 2) == "of"));
        const lingo::Token& which = tokens[keyAt(at + 1) == "(" ? at + 2 : at + 1];
        namesChannel = namesChannel || (keyAt(at) == "sprite" && which.kind != lingo::Token::Kind::Word);
    }
    if (!resizes)
        return Reach::None;
    return member.isScript(movie::ScriptType::Behavior) && !namesChannel ? Reach::OwnSprites : Reach::Any;
}

/// Those whose keyframes do not tell how large they get. None if that is so of all.
std::optional<std::set<SpanId>> resizedSprites(const movie::Movie& movie)
{
    std::set<MemberId> resizers;
    for (const movie::Member* member : movie.members()) {
        const Reach reach = reachOf(*member);
        if (reach == Reach::Any)
            return std::nullopt;
        if (reach == Reach::OwnSprites)
            resizers.insert(member->id);
    }
    std::set<SpanId> resized;
    for (const movie::Span* span : movie.score().spans()) {
        std::vector<movie::Attachment> behaviors = span->behaviors;
        if (const movie::Member* shown = movie.member(span->memberAt(span->start)))
            behaviors.insert(behaviors.end(), shown->behaviors.begin(), shown->behaviors.end());
        std::erase_if(behaviors, [&](const movie::Attachment& each) { return !resizers.contains(each.script); });
        if (!behaviors.empty() && !span->isSprite())
            return std::nullopt;
        if (!behaviors.empty() || span->parent.sprite)
            resized.insert(span->id);
        for (const movie::Attachment& behavior : behaviors) {
            for (const movie::Parameter& parameter : behavior.parameters)
                movie::visitNested<SpanId>(parameter.value, [&](SpanId target) { resized.insert(target); });
        }
    }
    return resized;
}

/// The least and the most that a sprite's sides are of `whole`. A tween's size and scale may peak together.
std::pair<double, double> sharesOf(const movie::Span& sprite, Size natural, Size whole)
{
    std::set<double> shares;
    std::set<double> scales;
    for (const movie::Keyframe& keyframe : sprite.keyframes) {
        const Size size = keyframe.pose.size.value_or(natural);
        shares.insert({1.0 * size.width / whole.width, 1.0 * size.height / whole.height});
        scales.insert(std::abs(keyframe.pose.scale) / 100);
    }
    return {*shares.begin() * *scales.begin(), *shares.rbegin() * *scales.rbegin()};
}

} // namespace

std::map<MemberId, int> spareHalvings(const movie::Movie& movie)
{
    std::map<MemberId, int> halvings;
    const std::optional<std::set<SpanId>> resized = resizedSprites(movie);
    if (!resized)
        return halvings;
    const auto plainSpriteOf = [&](const movie::MemberUse& use) {
        const movie::Span* sprite = use.role == movie::MemberUse::Role::Picture ? movie.span(use.span) : nullptr;
        const bool isPlain
            = sprite && !resized->contains(sprite->id) && sprite->chosen.empty() && sprite->ink != Ink::Matte;
        return isPlain ? sprite : nullptr;
    };
    const Size stage = movie.settings().stageSize;
    const movie::MemberUses allUses = movie::allUses(movie);
    double leastSeen = 1;
    for (const auto& [id, uses] : allUses) {
        const auto* camera = movie.member(id) ? movie.member(id)->as<movie::Camera>() : nullptr;
        for (const movie::MemberUse& use : camera ? std::span(uses) : std::span<const movie::MemberUse>())
            leastSeen = std::min(leastSeen,
                                 plainSpriteOf(use) ? sharesOf(*plainSpriteOf(use), camera->size, stage).first : 0);
    }
    const double density = std::max(1920.0 / std::max(stage.width, stage.height), 1.0);
    for (const auto& [id, uses] : allUses) {
        const auto* bitmap = movie.member(id) ? movie.member(id)->as<movie::Bitmap>() : nullptr;
        const Result<media::Picture> picture
            = bitmap && bitmap->slices == movie::Insets() ? media::Picture::open(bitmap->file.bytes) : Error{};
        if (!picture || picture->size().isEmpty())
            continue;
        double share = 0;
        for (const movie::MemberUse& use : uses) {
            const movie::Span* sprite = plainSpriteOf(use);
            share = std::max(share, sprite ? density * sharesOf(*sprite, picture->size(), picture->size()).second : 1);
        }
        constexpr int mostHalvings = 4;
        for (int count = 1; count <= mostHalvings && share * (1 << count) <= leastSeen; ++count)
            halvings[id] = count;
    }
    return halvings;
}

} // namespace footlight::publish
