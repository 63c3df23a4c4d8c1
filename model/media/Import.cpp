#include "model/media/Import.h"

#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/media/AacImport.h"
#include "model/media/Conversions.h"
#include "model/media/Picture.h"
#include "model/media/SoundFile.h"
#include "model/media/SvgPictures.h"
#include "model/media/SvgTree.h"
#include "model/media/VideoSource.h"
#include "model/media/WholeFile.h"
#include "model/text/Face.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace footlight::media {

namespace {

/// A script's file does not say what kind it is, but its handlers mostly do.
movie::ScriptType guessScriptType(const std::string& source)
{
    const QString text = QString::fromStdString(source);
    const auto has = [&](const char* pattern) {
        return text.contains(
            QRegularExpression(QStringLiteral("^[ \\t]*(?:%1)\\b").arg(QLatin1String(pattern)),
                               QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption));
    };
    if (has("on[ \\t]+(beginSprite|endSprite|getPropertyDescriptionList|getBehaviorDescription|isOKToAttach)"))
        return movie::ScriptType::Behavior;
    if (has("on[ \\t]+(prepareMovie|startMovie|stopMovie)") && !has("property"))
        return movie::ScriptType::Movie;
    if (has("on[ \\t]+((prepare|enter|exit)Frame|(right)?mouse\\w+|key(Down|Up))"))
        return movie::ScriptType::Behavior;
    if (has("on[ \\t]+new"))
        return movie::ScriptType::Parent;
    const bool isPlainHandlers = has("on[ \\t]+\\w+") && !has("property|on[ \\t]+\\w+[ \\t(]+me");
    return isPlainHandlers ? movie::ScriptType::Movie : movie::ScriptType::Behavior;
}

Result<void> fillScript(movie::Member& member, const std::string& bytes)
{
    std::string source = withLineEnds(decodeText(bytes), '\n');
    if (source.find('\0') != std::string::npos)
        return Error{translated("it is not text, so it cannot be a script")};
    member.content = movie::Script{guessScriptType(source)};
    member.script = movie::File::of("scripts/" + member.name + ".ls", std::move(source));
    return {};
}

Result<void> fillPicture(movie::Member& member, const movie::File& file)
{
    const Result<Picture> picture = Picture::open(file.bytes);
    const Result<QImage> decoded = picture ? picture->decode({1, 1}) : picture.error();
    if (!decoded)
        return decoded.error();
    member.content = movie::Bitmap{.file = file};
    return {};
}

Result<void> fillSound(movie::Member& member, const movie::File& file)
{
    if (const Result<runtime::Samples> opened = openSound(file.bytes); !opened)
        return opened.error();
    member.content = movie::Sound{.file = file};
    return {};
}

Result<void> fillFont(movie::Member& member, const movie::File& file)
{
    if (const auto faces = text::Face::open(file.bytes); !faces)
        return faces.error();
    member.content = movie::Font{file};
    return {};
}

Result<void> fillMember(movie::Member& member, const movie::File& file, MemberType likely,
                        const std::function<bool()>& isCancelled)
{
    const std::string& bytes = *file.bytes;
    const QByteArray view = borrowedBytes(bytes);
    if (text::isFontFile(bytes) || bytes.starts_with("wOF"))
        return fillFont(member, file);
    if (isRaster(view) || isSvg(view))
        return fillPicture(member, file);
    // Before sounds, because UTF-16's byte order mark looks like the start of an MP3.
    if (likely == MemberType::Script)
        return fillScript(member, bytes);
    if (bytes.empty())
        return Error{translated("the file is empty")};
    if (isAac(bytes, likely == MemberType::Sound)) {
        Result<std::string> ogg = aacAsOgg(bytes, isCancelled);
        return ogg ? fillSound(member, movie::File::of("media/" + member.name + ".ogg", *std::move(ogg))) : ogg.error();
    }
    if (likely == MemberType::Sound || isSound(bytes))
        return fillSound(member, file);
    if (likely == MemberType::Bitmap)
        return fillPicture(member, file);
    if (likely == MemberType::Font)
        return fillFont(member, file);
    return Error{translated("it is not a picture, a sound, a video, a font or a Lingo script")};
}

MemberType typeByName(const QString& path)
{
    const QString pattern = QStringLiteral("*.") + QFileInfo(path).suffix().toLower();
    for (const MemberType type :
         {MemberType::Bitmap, MemberType::Sound, MemberType::Script, MemberType::Font, MemberType::Video}) {
        if (importPatterns(type).contains(pattern))
            return type;
    }
    // These cannot be imported, but are told what to do as videos are.
    const QStringList otherVideos{"*.avi", "*.flv", "*.m2ts", "*.mpeg", "*.mpg", "*.mts", "*.mxf", "*.ogv", "*.wmv"};
    return otherVideos.contains(pattern) ? MemberType::Video : MemberType::Other;
}

} // namespace

Result<movie::Member> importFile(const QString& path, const std::function<bool()>& isCancelled)
{
    const QFileInfo info(path);
    if (typeByName(path) != MemberType::Sound && !videoContainerOf(path).isEmpty())
        return Error{translated("it is a video, which must be imported into the Cast")};
    Result<std::string> bytes = readWholeFile(path, maxImportBytes);
    if (!bytes)
        return bytes.error();
    if (isCancelled && isCancelled())
        return Error{translated("it was cancelled")};
    movie::Member member{.name = info.completeBaseName().toStdString()};
    movie::File file = movie::File::of("media/" + info.fileName().toStdString(), *std::move(bytes));
    if (const QByteArray view = borrowedBytes(*file.bytes); isSvg(view)) {
        if (const std::optional<QByteArray> whole = withLinkedPictures(view, info.dir()))
            file = movie::File::of("media/" + member.name + ".svg", whole->toStdString());
    }
    if (const Result<void> filled = fillMember(member, file, typeByName(path), isCancelled); !filled)
        return filled.error();
    return member;
}

MemberType likelyType(const QString& path)
{
    const MemberType named = typeByName(path);
    if (named != MemberType::Sound && !videoContainerOf(path).isEmpty())
        return MemberType::Video;
    QFile file(path);
    if (named == MemberType::Script || !QFileInfo(path).isFile() || file.size() > maxImportBytes
        || !file.open(QIODevice::ReadOnly))
        return named;
    // Mapped, so that only what the readers look at is fetched.
    const auto* mapped = reinterpret_cast<const char*>(file.map(0, file.size()));
    if (!mapped)
        return named;
    const std::string_view bytes(mapped, file.size());
    const QByteArray view = borrowedBytes(bytes);
    if (text::isFontFile(bytes))
        return MemberType::Font;
    if (isRaster(view) || isSvg(view))
        return MemberType::Bitmap;
    // An MPEG film holds frames that look like an MP3's.
    return isAac(bytes, false) || (named != MemberType::Video && isSound(bytes)) ? MemberType::Sound : named;
}

QStringList importPatterns(MemberType type)
{
    switch (type) {
    case MemberType::Bitmap:
        return QStringLiteral(
                   "*.png *.jpg *.jpeg *.svg *.svgz *.gif *.bmp *.webp *.tif *.tiff *.tga *.ico *.ppm *.pgm *.pbm")
            .split(u' ');
    case MemberType::Sound:
        return QStringLiteral(
                   "*.wav *.aif *.aiff *.aifc *.mp3 *.ogg *.oga *.opus *.flac *.au *.m4a *.m4b *.aac *.3gp *.3ga")
            .split(u' ');
    case MemberType::Script:
        return {QStringLiteral("*.ls"), QStringLiteral("*.lingo")};
    case MemberType::Video:
        return QStringLiteral("*.mp4 *.mov *.m4v *.webm *.mkv").split(u' ');
    case MemberType::Font:
        return QStringLiteral("*.ttf *.otf *.ttc *.otc").split(u' ');
    default:
        return {};
    }
}

} // namespace footlight::media
