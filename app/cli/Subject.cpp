#include "app/cli/Subject.h"

#include "app/cli/Console.h"
#include "model/format/Limits.h"
#include "model/media/Import.h"
#include "model/media/Picture.h"
#include "model/media/SoundFile.h"
#include "model/storage/Disk.h"
#include "model/storage/MovieFile.h"

#include <QDir>

namespace footlight::app {

namespace {

Result<movie::Movie> withScriptFile(const movie::Movie& movie, const QString& path, movie::ScriptType type, int number)
{
    const Result<std::string> bytes = storage::readFile(path, format::maxScriptBytes);
    if (!bytes)
        return bytes.error();
    std::string text = storage::scriptText(*bytes);
    // Some editors leave zeros after the last line.
    text.erase(text.find_last_not_of('\0') + 1);
    if (text.find('\0') != std::string::npos)
        return Error{"it is not text, so it cannot be a script"};
    return movie.withMember({.id = movie.nextMemberId(),
                             .slot = {1, number},
                             .name = QFileInfo(path).completeBaseName().toStdString(),
                             .content = movie::Script{type},
                             .script = movie::File::of(path.toStdString(), std::move(text))});
}

/// The editor opens such a movie all the same, since that is where it can be mended.
Result<void> checkMediaLimits(const movie::Movie& movie)
{
    for (const movie::Member* member : movie.members()) {
        const auto* bitmap = member->as<movie::Bitmap>();
        const auto* sound = member->as<movie::Sound>();
        const movie::File* file = bitmap ? &bitmap->file : sound ? &sound->file : nullptr;
        if (!file || !file->bytes)
            continue;
        const Result<void> within
            = bitmap ? media::checkPictureLimits(*file->bytes) : media::checkSoundLimit(*file->bytes);
        if (!within)
            return Error{file->path + ": " + within.error().message};
    }
    return {};
}

} // namespace

bool Subject::isScriptPath(const QString& path)
{
    const bool hasExtension
        = media::likelyType(path) == MemberType::Script || path.endsWith(u".txt", Qt::CaseInsensitive);
    return hasExtension && !QFileInfo(path).isDir();
}

std::optional<Subject> Subject::openMovie(const QString& path, const QString& encoding)
{
    if (director::isDirectorFile(path)) {
        const Result<director::Imported> imported = director::importFile(path, {encoding.toLatin1()});
        if (imported)
            return Subject{imported->movie, path, imported->notes};
        refuse(path, imported.error());
        return std::nullopt;
    }
    std::vector<Diagnostic> warnings;
    Result<movie::Movie> loaded = storage::loadMovie(path, &warnings);
    if (const Result<void> usable = loaded ? checkMediaLimits(*loaded) : loaded.error(); !usable) {
        refuse(path, usable.error());
        return std::nullopt;
    }
    Subject subject{*std::move(loaded), path};
    subject.report(warnings);
    return subject;
}

std::optional<Subject> Subject::openScripts(const QStringList& paths, movie::ScriptType type, int firstNumber)
{
    Subject subject;
    for (const QString& path : paths) {
        Result<movie::Movie> grown = withScriptFile(subject.movie, path, type, firstNumber++);
        if (!grown) {
            refuse(path, grown.error());
            return std::nullopt;
        }
        subject.movie = *std::move(grown);
    }
    return subject;
}

QString Subject::name() const
{
    return importNotes ? director::titleOf(path) : storage::movieName(path);
}

void Subject::reportImport() const
{
    for (const director::Note& note : importNotes.value_or(std::vector<director::Note>()))
        report({.severity = Severity::Warning, .message = toString(note)});
}

void Subject::reportUnknownTypes() const
{
    for (const movie::Member* member : movie.members()) {
        // A palette has done its work once the pictures have their colors.
        if (const auto* other = member->as<movie::Other>(); other && other->typeName != "palette") {
            report({.severity = Severity::Warning,
                    .message = "“" + member->displayName() + "” is of the unknown type “" + other->typeName + "”"});
        }
    }
}

void Subject::report(Diagnostic diagnostic) const
{
    if (!path.isEmpty()) {
        const QString tree = path.endsWith(u".json", Qt::CaseInsensitive) ? QFileInfo(path).path() : path;
        const QString inside = QDir::cleanPath(tree + u'/' + QString::fromStdString(diagnostic.file));
        diagnostic.file = (diagnostic.file.empty() ? path : inside).toStdString();
    }
    printProblem(toString(diagnostic));
}

void Subject::report(std::span<const Diagnostic> diagnostics) const
{
    for (const Diagnostic& diagnostic : diagnostics)
        report(diagnostic);
}

} // namespace footlight::app
