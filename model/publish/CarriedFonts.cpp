#include "model/publish/CarriedFonts.h"

#include "model/base/Unicode.h"
#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "model/publish/Strings.h"
#include "model/text/FontUse.h"
#include <set>

namespace footlight::publish {

namespace {

/// Its texts, and samples of what its scripts may make of them.
std::vector<movie::Text> textsOf(const movie::Movie& movie)
{
    std::vector<movie::Text> texts = textsInEveryLanguage(movie);
    if (texts.empty())
        return texts;
    movie::Text computed{.text = wordsForScriptsIn(movie), .fonts = movie.fonts()};
    for (const std::string& string : stringsIn(movie)) {
        computed.text += string + '\n';
        for (const int style : {0, 1, 2, 3})
            texts.push_back({.font = string, .bold = style % 2 == 1, .italic = style > 1, .fonts = movie.fonts()});
    }
    texts.push_back(std::move(computed));
    return texts;
}

/// Those that only stand in come first, and the plainest of them first, as a text takes the first that has a character.
std::vector<text::BorrowedFace> facesToCarry(const movie::Movie& movie, text::Fonts& fonts)
{
    std::vector<text::BorrowedFace> faces;
    std::set<std::pair<const text::Face*, std::string>> seen;
    for (const movie::Text& text : textsOf(movie)) {
        for (text::BorrowedFace& each : text::borrowedFacesOf(text, fonts)) {
            // A face is found by its own names anyway.
            const bool needsName = !each.askedFor.empty() && !each.face->answersTo(each.askedFor);
            if (seen.emplace(each.face.get(), needsName ? foldCase(each.askedFor) : "").second)
                faces.push_back(std::move(each));
        }
    }
    std::ranges::stable_sort(faces, {}, [](const text::BorrowedFace& each) {
        return std::pair(!each.askedFor.empty(), each.face->bytes()->size());
    });
    return faces;
}

} // namespace

movie::Movie withCarriedFonts(const movie::Movie& movie, media::MediaCache& media,
                              const std::function<void(const Diagnostic&)>& warn)
{
    const std::vector<text::BorrowedFace> faces = facesToCarry(movie, media.fonts());
    if (faces.empty())
        return movie;
    Result<movie::Movie> carrying = movie::addCast(movie, "Published Fonts");
    for (const auto& [face, askedFor] : faces) {
        const std::string name = askedFor.empty() ? face->family() : askedFor;
        if (!face->mayBeEmbedded()) {
            warn({Severity::Warning,
                  translated("The font “%1” is left out, because its license forbids embedding it.", name)});
            continue;
        }
        const movie::File file{"media/" + face->family() + (face->bytes()->starts_with("OTTO") ? ".otf" : ".ttf"),
                               face->bytes()};
        const Result<movie::AddedMember> added
            = carrying ? movie::addMember(*carrying, {.name = name, .content = movie::Font{file}},
                                          {static_cast<int>(carrying->settings().casts.size()), 1})
                       : carrying.error();
        if (added)
            carrying = added->movie;
        else
            warn({Severity::Warning, translated("The font “%1” is left out. %2", name, added.error().message)});
    }
    return carrying ? *carrying : movie;
}

} // namespace footlight::publish
