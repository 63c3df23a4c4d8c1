#include "model/movie/score/ClipUses.h"

namespace footlight::movie {

namespace {

/// The key among a text sprite's chosen values that holds its own words.
constexpr const char* ownWordsKey = "words";

void takeChoices(Span& part, std::span<const Parameter> chosen)
{
    const Literal* shown = part.offeredAs.empty() ? nullptr : valueIn(chosen, part.offeredAs);
    if (shown && shown->as<std::string>())
        part.chosen = {{ownWordsKey, *shown}};
    if (shown && shown->as<MemberId>()) {
        const MemberId usual = part.memberAt(part.start);
        for (Keyframe& keyframe : part.keyframes)
            keyframe.pose.member = keyframe.pose.member == usual ? *shown->as<MemberId>() : keyframe.pose.member;
    }
    for (Attachment& attachment : part.behaviors) {
        for (const Parameter& offer : attachment.offers) {
            const auto* label = offer.value.as<std::string>();
            if (const Literal* value = label ? valueIn(chosen, *label) : nullptr)
                attachment.setParameter(offer.key, *value);
        }
    }
}

} // namespace

std::vector<Offer> offersOf(const Clip& clip)
{
    std::vector<Offer> offers;
    const auto add = [&offers](Offer offer) {
        if (!offer.label.empty() && std::ranges::count(offers, offer.label, &Offer::label) == 0)
            offers.push_back(std::move(offer));
    };
    for (const Span* part : clip.score.spans()) {
        add({part->offeredAs, part->id});
        for (int index = 0; index < std::ssize(part->behaviors); ++index) {
            for (const Parameter& offer : part->behaviors[index].offers) {
                if (const auto* label = offer.value.as<std::string>())
                    add({*label, part->id, index, offer.key});
            }
        }
    }
    return offers;
}

Member withChoices(Member member, std::span<const Parameter> chosen)
{
    if (auto* clip = member.as<Clip>())
        clip->editSpans([chosen](Span& part) { takeChoices(part, chosen); });
    const Literal* words = valueIn(chosen, ownWordsKey);
    if (auto* text = member.as<Text>(); text && words && words->as<std::string>()) {
        text->text = *words->as<std::string>();
        text->runs.clear();
    }
    return member;
}

InkStyle styleWithin(InkStyle part, const InkStyle& use)
{
    const auto tinted = [&use](Color color) {
        const auto mix = [&](std::uint8_t Color::* which) {
            return static_cast<std::uint8_t>(use.foreground.*which
                                             + (use.background.*which - use.foreground.*which) * (color.*which) / 255);
        };
        return Color{mix(&Color::red), mix(&Color::green), mix(&Color::blue)};
    };
    part.foreground = tinted(part.foreground);
    // There the background is not a tint, but the color that is left out.
    if (part.ink != Ink::BackgroundTransparent)
        part.background = tinted(part.background);
    // The inks that only cut a picture out are each part's own affair.
    const bool cutsOut = use.ink == Ink::Matte || use.ink == Ink::Mask || use.ink == Ink::BackgroundTransparent;
    if (part.ink == Ink::Copy && !cutsOut)
        part.ink = use.ink;
    return part;
}

} // namespace footlight::movie
