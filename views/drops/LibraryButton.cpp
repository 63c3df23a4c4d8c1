#include "views/drops/LibraryButton.h"

#include "model/media/Import.h"
#include "model/movie/score/TextEdits.h"
#include "views/drops/Placing.h"

#include <QCoreApplication>

#include <algorithm>

namespace footlight::views {

namespace {

QString pathOfButtonFace(const char* state)
{
    return QStringLiteral(":/library/Pictures/Button%1.svg").arg(QLatin1String(state));
}

Result<movie::AddedMember> addButtonFace(const movie::Movie& movie, const char* state, Slot from)
{
    Result<movie::Member> face = media::importFile(pathOfButtonFace(state));
    if (!face)
        return face.error();
    // The round ends, with the gleam on the left one.
    constexpr movie::Insets ends{38, 30, 38, 30};
    face->as<movie::Bitmap>()->slices = ends;
    for (const movie::Member* present : movie.members()) {
        if (movie::isCopyOf(*present, *face) && present->as<movie::Bitmap>()->slices == ends)
            return movie::AddedMember{movie, present->id};
    }
    face->name = movie::unusedMemberName(movie, std::string("Button") + (*state ? state : " Normal"));
    return movie::addMember(movie, *std::move(face), from);
}

} // namespace

bool isLibraryButton(const QString& path)
{
    return path == pathOfButtonFace("");
}

Result<movie::AddedMember> addLibraryButton(const movie::Movie& movie, std::string caption, Slot from)
{
    if (caption.empty())
        caption = QCoreApplication::translate("LibraryButton", "Button").toStdString();
    const Size stage = movie.settings().stageSize;
    const double scale = scaleForStage(stage);
    movie::Text button{.kind = movie::TextKind::PushButton,
                       .text = caption,
                       .size = {qRound(180 * scale), qRound(64 * scale)},
                       .adjustsHeight = false,
                       .fontSize = qRound(22 * scale),
                       .bold = true,
                       .color = {0x4a, 0x2a, 0x08},
                       .overflow = movie::Overflow::Shrink};

    movie::Movie withFaces = movie;
    auto* face = button.faces.data();
    for (const char* state : {"", " Rollover", " Pressed", " Disabled"}) {
        Result<movie::AddedMember> added = addButtonFace(withFaces, state, from);
        if (!added)
            return added;
        withFaces = added->movie;
        *face++ = added->id;
    }
    return movie::addMember(
        withFaces,
        {.name = movie::unusedMemberName(withFaces, movie::nameFromWords(caption)), .content = std::move(button)},
        from);
}

} // namespace footlight::views
