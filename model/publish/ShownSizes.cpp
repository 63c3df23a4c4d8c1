#include "model/publish/ShownSizes.h"

#include "model/lingo/syntax/Lexer.h"
#include "model/media/Picture.h"
#include "model/movie/cast/MemberUses.h"

namespace footlight::publish {

namespace {

/// Whether it is a camera, or its script may set a size: `s.width = 9`, or `set the width of s to 9`.
bool mayEnlarge(const movie::Member* member)
{
    const auto setsSize = [](const lingo::Token& name, const lingo::Token& next) {
        constexpr std::string_view sizes[]
            = {"width", "height", "rect", "quad", "left", "top", "right", "bottom", "scalepercent"};
        return name.kind == lingo::Token::Kind::Word
               && (name.key == "spritebox" || name.key == "do"
                   || ((next.key == "=" || next.key == "of") && std::ranges::count(sizes, name.key) > 0));
    };
    const std::vector<lingo::Token> tokens = lingo::tokenize(member->script ? member->script->contents() : "");
    return member->as<movie::Camera>() || std::ranges::adjacent_find(tokens, setsSize) != tokens.end();
}

/// As a multiple of its natural size. A tween's size and scale may be at their largest together.
double largestShareIn(const movie::Span& sprite, Size natural)
{
    double share = 0;
    double scale = 0;
    for (const movie::Keyframe& keyframe : sprite.keyframes) {
        const Size size = keyframe.pose.size.value_or(natural);
        share = std::max({share, 1.0 * size.width / natural.width, 1.0 * size.height / natural.height});
        scale = std::max(scale, std::abs(keyframe.pose.scale) / 100);
    }
    return share * scale;
}

} // namespace

std::map<MemberId, int> spareHalvings(const movie::Movie& movie)
{
    std::map<MemberId, int> halvings;
    if (std::ranges::any_of(movie.members(), mayEnlarge))
        return halvings;
    const Size stage = movie.settings().stageSize;
    const double density = std::max(1920.0 / std::max(stage.width, stage.height), 1.0);
    for (const auto& [id, uses] : movie::allUses(movie)) {
        const auto* bitmap = movie.member(id) ? movie.member(id)->as<movie::Bitmap>() : nullptr;
        const Result<media::Picture> picture
            = bitmap && bitmap->slices == movie::Insets() ? media::Picture::open(bitmap->file.bytes) : Error{};
        if (!picture || picture->size().isEmpty())
            continue;
        double share = 0;
        for (const movie::MemberUse& use : uses) {
            const movie::Span* sprite = use.role == movie::MemberUse::Role::Picture ? movie.span(use.span) : nullptr;
            const bool isPlain = sprite && !sprite->parent.sprite && sprite->chosen.empty();
            share = std::max(share, isPlain ? density * largestShareIn(*sprite, picture->size()) : 1);
        }
        constexpr int mostHalvings = 4;
        for (int count = 1; count <= mostHalvings && share * (1 << count) <= 1; ++count)
            halvings[id] = count;
    }
    return halvings;
}

} // namespace footlight::publish
