#include "views/common/ClipFiles.h"

#include "model/movie/clipboard/Excerpt.h"
#include "model/storage/MovieFile.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace footlight::views {

bool isClipFile(const QString& path)
{
    return QFileInfo(path).suffix() == clipFileSuffix;
}

Result<void> writeClipFile(const movie::Movie& movie, MemberId clip, const QString& path)
{
    const Result<movie::Placed> shown = movie::addSpans(movie::trimmedSource({.source = movie, .members = {clip}}),
                                                        {movie::stillSprite({.member = clip}, {1, 1})});
    return shown ? storage::saveMovie(shown->movie, path) : shown.error();
}

Result<movie::AddedMember> readClipFile(const QString& path)
{
    const Result<movie::Movie> source = storage::loadMovie(path);
    if (!source)
        return source.error();
    const movie::Span* sprite = source->score().spanAt(1, 1);
    const movie::Member* shown = sprite ? source->member(sprite->memberAt(1)) : nullptr;
    if (!shown || !shown->as<movie::Clip>())
        return Error{QCoreApplication::translate("ClipFiles", "its first sprite is not a clip").toStdString()};
    movie::Member clip = *shown;
    clip.name = QFileInfo(path).completeBaseName().toStdString();
    return movie::AddedMember{*source->withMember(std::move(clip)), shown->id};
}

Result<movie::AddedMember> addClipFile(const movie::Movie& movie, const QString& path, int cast)
{
    Result<movie::AddedMember> kept = readClipFile(path);
    if (!kept)
        return kept;
    const SpanId sprite = kept->movie.score().spanAt(1, 1)->id;
    const Result<movie::TransferredMembers> brought
        = movie::transferMembers(movie, kept->movie, {&sprite, 1}, {}, movie::Origin::OtherMovie, cast);
    if (!brought)
        return brought.error();
    return movie::AddedMember{brought->movie, brought->ids.at(kept->id)};
}

} // namespace footlight::views
