#include "model/publish/WebPackage.h"

#include "model/format/MovieJson.h"
#include "model/media/Conversions.h"
#include "model/media/InstalledFonts.h"
#include "model/publish/CutFonts.h"
#include "model/publish/ShownSizes.h"
#include "model/publish/WebMedia.h"
#include "model/publish/WebVideo.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace footlight::publish {

namespace {

/// Those in the score come first, by when they are first seen or heard.
std::vector<const movie::Member*> inOrderOfUse(const movie::Movie& movie)
{
    std::map<MemberId, Frame> firstUses;
    for (const movie::Span* span : movie.score().spans()) {
        for (const movie::Keyframe& keyframe : span->keyframes) {
            Frame& first = firstUses.try_emplace(keyframe.pose.member, movie::maxFrame).first->second;
            first = std::min(first, span->start + keyframe.offset);
        }
    }
    for (const auto& [id, frame] : std::map(firstUses)) {
        const movie::Member* member = movie.member(id);
        if (const auto* video = member ? member->as<movie::Video>() : nullptr)
            firstUses.try_emplace(video->sound, frame);
        if (const auto* button = member ? member->as<movie::Text>() : nullptr) {
            for (const MemberId face : button->faces)
                firstUses.try_emplace(face, frame);
        }
    }
    std::vector<const movie::Member*> members;
    std::ranges::copy(movie.members(), std::back_inserter(members));
    std::ranges::stable_sort(members, {}, [&](const movie::Member* each) {
        return firstUses.contains(each->id) ? firstUses.at(each->id) : movie::maxFrame;
    });
    return members;
}

/// They name folders on the designer's computer.
movie::Movie withoutLinks(const movie::Movie& movie)
{
    movie::Movie unlinked = movie;
    for (const movie::Member* member : movie.members()) {
        if (member->link.empty())
            continue;
        movie::Member copy = *member;
        copy.link.clear();
        std::ignore = unlinked.put(std::move(copy));
    }
    return unlinked;
}

QByteArray nameOfContents(std::string_view bytes)
{
    return QCryptographicHash::hash(media::borrowedBytes(bytes), QCryptographicHash::Sha256).toHex().first(24);
}

Error tooLargeForPage()
{
    return {translated("it has more than the limit of %1 MB for one page. Publish it as a ZIP or a folder, "
                       "where videos and large pictures and sounds do not count",
                       mostPageMegabytes)};
}

class Packer {
public:
    Packer(const std::vector<NamedMovie>& movies, bool setsLargeFilesApart, const Advance& advance)
        : m_setsLargeFilesApart(setsLargeFilesApart)
        , m_advance(advance)
    {
        for (const auto& [name, movie] : movies) {
            m_repertoire.add(movie, name.toStdString());
            m_arePixelsRead = m_arePixelsRead || readsPixels(movie);
            m_package.needsPhysics = m_package.needsPhysics || mayUsePhysics(movie);
            m_memberCount += static_cast<double>(std::ranges::distance(movie.members()));
        }
    }

    Result<void> add(const NamedMovie& named)
    {
        const movie::Movie movie = withoutLinks(named.movie);
        m_halvings = spareHalvings(movie);
        std::map<const movie::File*, int> numbers;
        for (const movie::Member* member : inOrderOfUse(movie)) {
            ++m_membersDone;
            if (const Result<void> added = goesOn() ? addFileOf(*member, numbers) : Error::cancellation(); !added)
                return added;
        }
        QJsonArray files;
        const Result<std::string> json = format::writeMovieJson(movie, [&](const movie::File& file) {
            if (!file.bytes && !numbers.contains(&file))
                return file.path;
            // Messages name a script by its path.
            const bool isScript = !numbers.contains(&file);
            const int number = isScript ? addFile(*file.bytes) : numbers.at(&file);
            const std::string path = std::to_string(number) + (isScript ? '/' + file.path : "");
            files.append(QJsonArray{QString::fromStdString(path), number});
            return path;
        });
        if (!json)
            return json.error();
        m_movies.append(QJsonObject{{"name", named.name}, {"json", addFile(*json)}, {"files", files}});
        return {};
    }

    Result<WebPackage> finish()
    {
        QJsonArray fonts;
        media::InstalledFonts installed;
        for (const int style : {0, 1, 2, 3})
            fonts.append(addFile(cutFont(*installed.builtIn(style % 2 == 1, style > 1), m_repertoire)));
        m_package.index = {{"movies", m_movies}, {"media", m_media}, {"fonts", fonts}};
        if (!hasRoomFor(0))
            return tooLargeForPage();
        return std::move(m_package);
    }

private:
    bool goesOn() const { return m_advance(m_membersDone / (m_memberCount + 1)); }

    bool hasRoomFor(std::int64_t bytes) const { return m_bytesInPage + bytes <= mostPageMegabytes << 20; }

    int addFile(std::string bytes)
    {
        m_bytesInPage += std::ssize(bytes);
        m_package.files.push_back(std::move(bytes));
        return static_cast<int>(m_package.files.size());
    }

    /// The same picture, sound or font is packed once, whichever movies have it.
    Result<void> addFileOf(const movie::Member& member, std::map<const movie::File*, int>& numbers)
    {
        const movie::File* file = member.mediaFile();
        if (!file || (file->isMissing() && !member.as<movie::Bitmap>()))
            return {};
        // Nothing plays what is kept for a member of an unknown type.
        if (member.as<movie::Other>()) {
            numbers[file] = addFile({});
            return {};
        }
        if (member.as<movie::Video>()) {
            int& number
                = m_numbersOfVideos[file->large ? static_cast<const void*>(file->large.get()) : file->bytes.get()];
            const Result<int> added = number == 0 ? addVideo(*file) : number;
            if (!added)
                return added.error();
            numbers[file] = number = *added;
            return {};
        }
        const int halvings = m_halvings[member.id];
        const QByteArray hash = nameOfContents(file->contents()) + (halvings > 0 ? QByteArray::number(-halvings) : "");
        int& number = m_numbersByContent[{member.type(), hash}];
        if (number == 0 && member.as<movie::Font>()) {
            number = addFile(cutFont(*file->bytes, m_repertoire));
        } else if (number == 0) {
            Result<WebMedium> medium = member.as<movie::Bitmap>() ? webPicture(*file, m_arePixelsRead, halvings)
                                                                  : webSound(*file, [this] { return goesOn(); });
            if (!medium)
                return medium.error();
            number = addMedium(*std::move(medium), hash);
        }
        numbers[file] = number;
        return {};
    }

    int addMedium(WebMedium medium, const QByteArray& hash)
    {
        constexpr std::size_t largeBytes = 200'000;
        if (!medium.natural.empty()) {
            medium.facts["natural"] = addFile(std::move(medium.natural));
        } else if (m_setsLargeFilesApart && medium.bytes.size() > largeBytes) {
            const QString address = "media/" + hash + ".js";
            medium.facts["address"] = address;
            m_package.largeFiles[address] = movie::File::of({}, std::exchange(medium.bytes, hash.toStdString()));
        }
        const int number = addFile(std::move(medium.bytes));
        medium.facts["file"] = number;
        m_media.append(medium.facts);
        return number;
    }

    Result<int> addVideo(const movie::File& file)
    {
        if (!m_setsLargeFilesApart && !hasRoomFor(file.size()))
            return tooLargeForPage();
        Result<WebVideo> video = webVideo(file, [this] { return goesOn(); });
        if (!video)
            return video.error();
        const bool isStreamed = m_offlineVideoBytes + file.size() > mostOfflineVideoMegabytes << 20;
        m_offlineVideoBytes += isStreamed ? 0 : file.size();
        QJsonArray pieces;
        for (const auto& [first, packets] : video->pieces) {
            std::string bytes = packets.read(0, packets.size());
            if (!goesOn())
                return Error::cancellation();
            if (std::ssize(bytes) != packets.size())
                return Error{translated("the video %1 cannot be read", file.path)};
            if (!m_setsLargeFilesApart) {
                pieces.append(QJsonObject{{"first", first}, {"file", addFile(std::move(bytes))}});
                continue;
            }
            const QString address = "media/" + nameOfContents(bytes) + ".js";
            pieces.append(QJsonObject{{"first", first}, {"address", address}});
            m_package.largeFiles[address] = packets;
            if (isStreamed)
                m_package.streamed.insert(address);
        }
        video->facts["pieces"] = pieces;
        return addMedium({.facts = video->facts}, {});
    }

    bool m_setsLargeFilesApart;
    const Advance& m_advance;
    Repertoire m_repertoire;
    bool m_arePixelsRead = false;
    std::map<MemberId, int> m_halvings; ///< Of the movie that is being added.
    double m_memberCount = 0;
    double m_membersDone = 0;
    std::map<std::pair<MemberType, QByteArray>, int> m_numbersByContent;
    std::map<const void*, int> m_numbersOfVideos;
    std::int64_t m_bytesInPage = 0;
    std::int64_t m_offlineVideoBytes = 0;
    QJsonArray m_movies;
    QJsonArray m_media;
    WebPackage m_package;
};

} // namespace

Result<WebPackage> packForWeb(const std::vector<NamedMovie>& movies, bool setsLargeFilesApart, const Advance& advance)
{
    Packer packer(movies, setsLargeFilesApart, advance);
    for (const NamedMovie& each : movies) {
        if (const Result<void> added = packer.add(each); !added)
            return added.error();
    }
    return packer.finish();
}

} // namespace footlight::publish
