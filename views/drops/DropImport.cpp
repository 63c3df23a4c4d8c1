#include "views/drops/DropImport.h"

#include "model/media/Animation.h"
#include "model/media/Captions.h"
#include "model/media/Import.h"
#include "model/media/Picture.h"
#include "model/media/Sheets.h"
#include "model/media/TiledFile.h"
#include "model/movie/cast/CastEdits.h"
#include "views/common/ClipFiles.h"
#include "views/common/KeptSettings.h"
#include "views/common/MemberLooks.h"
#include "views/common/Progress.h"
#include "views/drops/LibraryButton.h"
#include "views/drops/VideoDrops.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace footlight::views {

namespace {

struct DropImportWords {
    Q_DECLARE_TR_FUNCTIONS(DropImportWords)
};

QStringList inNumericOrder(QStringList paths)
{
    std::stable_sort(paths.begin(), paths.end(), nameOrder());
    return paths;
}

/// A file that has been read, but is in no movie yet.
struct ReadFile {
    movie::Member member;
    media::Animation animation;
    std::string omissions;
    std::optional<media::TiledMap> map;
    std::optional<ReadVideo> video;
};

Result<ReadFile> readClipPictures(const QStringList& group)
{
    if (group.size() > 1) {
        Result<media::Animation> run = media::animationOfRun(group);
        return run ? Result<ReadFile>(
                         ReadFile{{.name = media::nameOfRun(group.front()).toStdString()}, *std::move(run)})
                   : run.error();
    }
    Result<media::DescribedSheet> sheet = media::readDescribedSheet(group.front());
    if (!sheet)
        return sheet.error();
    return ReadFile{{.name = QFileInfo(group.front()).completeBaseName().toStdString()}, std::move(sheet->animation)};
}

Result<ReadFile> readForImport(const QStringList& group, int tempo, const Advance& advance)
{
    const QString& path = group.front();
    const auto isCancelled = [&] { return !advance(0); };
    if (media::likelyType(path) == MemberType::Video) {
        Result<ReadVideo> video = readVideo(path, advance);
        return video ? Result<ReadFile>(ReadFile{.video = *std::move(video)}) : video.error();
    }
    if (media::isTiledFile(path)) {
        Result<media::TiledMap> map = media::readTiledMap(path, tempo, isCancelled);
        return map ? Result<ReadFile>(ReadFile{.map = *std::move(map)}) : map.error();
    }
    if (group.size() > 1 || media::describesSheet(path))
        return readClipPictures(group);
    Result<movie::Member> member = media::importFile(path, isCancelled);
    if (!member)
        return member.error();
    const auto* picture = member->as<movie::Bitmap>();
    Result<media::Animation> animation
        = picture ? media::readAnimation(*picture->file.bytes, isCancelled) : media::Animation{};
    if (!animation)
        return animation.error();
    std::string omissions = picture ? media::Picture::open(picture->file.bytes)->omissions() : std::string();
    return ReadFile{*std::move(member), *std::move(animation), std::move(omissions)};
}

/// A tile set or a picture that is imported along with its map comes in through the map alone.
bool isPartOfAMap(const QString& path, const std::vector<Result<ReadFile>>& files)
{
    return std::ranges::any_of(files, [&](const Result<ReadFile>& file) {
        return file && file->map && file->map->files.contains(QFileInfo(path).canonicalFilePath());
    });
}

Result<void> bringInMap(DropImport& imported, const media::TiledMap& map, Slot from)
{
    const Result<media::AddedMap> added = media::addTiledMap(imported.movie, map, from);
    if (!added)
        return added.error();
    imported.movie = added->movie;
    for (const media::MapLayer& layer : added->layers) {
        imported.layers.push_back(layer);
        if (std::ranges::count(imported.members, layer.member) == 0)
            imported.members.push_back(layer.member);
    }
    return {};
}

/// Each line begins with a file's name.
struct ImportNotes {
    QStringList failures;
    QStringList unlinked;
    QStringList incomplete;
    QStringList ofMaps;
    QStringList ofVideos;
};

QString noteOn(const QString& name, const std::string& note)
{
    return QStringLiteral("%1: %2").arg(name, QString::fromStdString(note));
}

Result<void> bringInCaptions(DropImport& imported, const QString& path, MemberId chosen)
{
    const Result<MemberId> owner = takesCaptions(imported.movie.member(chosen))
                                       ? chosen
                                       : ownerOfCaptions(imported.movie, path, imported.members);
    if (!owner)
        return owner.error();
    if (std::ranges::count(imported.captioned, *owner) > 0) {
        return Error{DropImportWords::tr("“%1” has just been given other captions, and holds only one set")
                         .arg(memberTitle(imported.movie, *owner))
                         .toStdString()};
    }
    const Result<movie::Movie> captioned = withCaptionFile(imported.movie, *owner, path);
    if (!captioned)
        return captioned.error();
    imported.movie = *captioned;
    imported.captioned.push_back(*owner);
    return {};
}

QString importSummary(qsizetype total, const ImportNotes& notes)
{
    const auto& [failures, unlinked, incomplete, mapNotes, videoNotes] = notes;
    // A message box does not scroll.
    const auto listed = [](const QStringList& lines) {
        constexpr qsizetype mostLines = 25;
        const QString more = u'\n' + DropImportWords::tr("…and %1 more.").arg(lines.size() - mostLines);
        return u'\n' + lines.mid(0, mostLines).join(u'\n') + (lines.size() > mostLines ? more : QString());
    };
    QStringList parts;
    if (!failures.isEmpty()) {
        parts.append(
            (total == 1
                 ? DropImportWords::tr("The file could not be imported.")
                 : DropImportWords::tr("%1 of the %2 files could not be imported.").arg(failures.size()).arg(total))
            + listed(failures));
    }
    if (!unlinked.isEmpty())
        parts.append(DropImportWords::tr("Animations, videos and scripts cannot be linked, so these were copied.")
                     + listed(unlinked));
    if (!incomplete.isEmpty())
        parts.append(
            DropImportWords::tr("These pictures are drawn without some of their parts. A linked picture comes in "
                                "only from the drawing’s own folder or below.")
            + listed(incomplete));
    if (!mapNotes.isEmpty())
        parts.append(DropImportWords::tr("These maps did not come in quite as they are in Tiled.") + listed(mapNotes));
    if (!videoNotes.isEmpty())
        parts.append(DropImportWords::tr("These videos did not come in whole.") + listed(videoNotes));
    return parts.join(QStringLiteral("\n\n"));
}

} // namespace

DropImport bringIntoMovie(const movie::Movie& movie, const DragData& data, Slot from, ImportAs how,
                          MemberId captionsFor)
{
    DropImport imported{.movie = movie};
    QStringList paths = inNumericOrder(data.files);
    QStringList captionFiles;
    std::ranges::copy_if(paths, std::back_inserter(captionFiles), media::isCaptionFile);
    paths.removeIf(media::isCaptionFile);
    const std::vector<QStringList> groups = media::importGroups(paths);
    QStringList names;
    for (const QStringList& group : groups)
        names.append(QFileInfo(group.front()).fileName());
    std::vector<Result<ReadFile>> files;
    const auto read = [&](qsizetype index, const Advance& advance) {
        files.push_back(readForImport(groups[index], movie.settings().tempo, advance));
    };
    if (!workWithProgress(DropImportWords::tr("Importing"), names, read))
        return imported;

    std::ranges::copy_if(data.members, std::back_inserter(imported.members),
                         [&](MemberId id) { return imported.movie.member(id) != nullptr; });
    ImportNotes notes;
    const auto take = [&](const QString& name, const Result<movie::AddedMember>& added) {
        if (added) {
            imported.movie = added->movie;
            imported.members.push_back(added->id);
        } else {
            notes.failures.append(noteOn(name, added.error().message));
        }
    };
    for (const QString& path : data.libraryItems) {
        if (isLibraryButton(path)) {
            take(QFileInfo(path).fileName(), addLibraryButton(imported.movie, {}, from));
            continue;
        }
        if (isClipFile(path)) {
            take(QFileInfo(path).fileName(), addClipFile(imported.movie, path, from.cast));
            continue;
        }
        const Result<movie::Member> member = importLibraryItem(path);
        take(QFileInfo(path).fileName(),
             member ? movie::addOrReuseMember(imported.movie, *member, from) : member.error());
    }
    for (qsizetype index = 0; index < names.size(); ++index) {
        Result<ReadFile>& file = files[index];
        if (isPartOfAMap(groups[index].front(), files))
            continue;
        if (!file) {
            take(names[index], file.error());
            continue;
        }
        if (file->map) {
            if (how == ImportAs::Links)
                file->map->notes.push_back(
                    DropImportWords::tr("A map cannot be linked, so it was copied.").toStdString());
            for (const std::string& note : file->map->notes)
                notes.ofMaps.append(noteOn(names[index], note));
            if (const Result<void> added = bringInMap(imported, *file->map, from); !added)
                take(names[index], added.error());
            continue;
        }
        if (file->video) {
            if (how == ImportAs::Links)
                notes.unlinked.append(names[index]);
            if (!file->video->warning.empty())
                notes.ofVideos.append(noteOn(names[index], file->video->warning));
            take(names[index], addVideo(imported.movie, *std::move(file->video), from));
            continue;
        }
        if (!file->omissions.empty())
            notes.incomplete.append(noteOn(names[index], file->omissions));
        const bool moves = !file->animation.stills.empty();
        if (how == ImportAs::Links && (moves || file->member.as<movie::Script>()))
            notes.unlinked.append(names[index]);
        else if (how == ImportAs::Links)
            file->member.link = QFileInfo(groups[index].front()).absoluteFilePath().toStdString();
        // The same file dropped again is another sprite of the same member.
        if (const movie::Member* namesake = imported.movie.memberNamed(file->member.name);
            how == ImportAs::Copies && namesake && movie::isCopyOf(*namesake, file->member)) {
            imported.members.push_back(namesake->id);
            continue;
        }
        take(names[index], moves ? media::addAnimation(imported.movie, file->member.name, file->animation, from)
                                 : movie::addMember(imported.movie, std::move(file->member), from));
    }
    for (const QString& path : std::as_const(captionFiles)) {
        if (const Result<void> attached = bringInCaptions(imported, path, captionsFor); !attached)
            take(QFileInfo(path).fileName(), attached.error());
    }
    imported.problems = importSummary(data.libraryItems.size() + names.size() + captionFiles.size(), notes);
    return imported;
}

} // namespace footlight::views
