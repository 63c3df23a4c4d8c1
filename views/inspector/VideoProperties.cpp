#include "views/inspector/VideoProperties.h"

#include "model/media/Captions.h"
#include "model/media/CueLines.h"
#include "model/movie/cast/MemberCues.h"
#include "model/storage/LongVideos.h"
#include "views/inspector/MemberRows.h"

#include <QLocale>

namespace footlight::views {

namespace {

class VideoTable : MemberRows {
    Q_DECLARE_TR_FUNCTIONS(VideoTable)

public:
    static PropertyTable<MemberId> rows()
    {
        PropertySpec sound = makeSpec("videoSound", tr("Sound"), Kind::Member,
                                      tr("It plays in step with the pictures. Choose none for silence."));
        sound.memberTypes = {MemberType::Sound};
        return {
            content(&Video::loop, makeSpec("videoLoop", tr("Loop"), Kind::Boolean,
                                           tr("Plays over and over. Otherwise it stays on its last picture."), {0})),
            content(&Video::isPausedAtStart,
                    makeSpec("pausedAtStart", tr("Starts paused"), Kind::Boolean,
                             tr("Waits on its first picture until a button or a script plays it."), {0})),
            content(&Video::sound, sound),
            fact("videoLength", tr("Length"), tr("In minutes and seconds."),
                 [](const Video& video) {
                     return tr("%1, at %2 fps")
                         .arg(media::cueTimeText(qRound(video.duration() / 100) * 100),
                              QLocale().toString(video.frameRate, 'g', 4));
                 }),
            fact("videoSize", tr("Pixels"), tr("Its own width and height."),
                 [](const Video& video) { return tr("%1 × %2").arg(video.size.width).arg(video.size.height); }),
            fact("videoFile", tr("Kept"),
                 tr("A long video is a file of its own: in the folder “%1” beside a .footlight file, or in a movie "
                    "folder’s “media”.")
                     .arg(storage::videoFolderName),
                 whereKept),
            cues(&movie::Cues::captions, media::captionLines, media::captionsInLines,
                 makeSpec("captions", tr("Captions"), Kind::String,
                          tr("One on each line, as in “0:01.5 - 0:04 Hello”. Or drop an SRT or WebVTT file on the "
                             "video or sound."))),
            cues(&movie::Cues::points, media::cuePointLines, media::cuePointsInLines,
                 makeSpec(
                     "cuePoints", tr("Cue points"), Kind::String,
                     tr("Moments that the movie can wait for or answer. One on each line, as in “0:12.5 Chorus”."))),
        };
    }

private:
    using Video = movie::Video;

    static QString whereKept(const Video& video)
    {
        if (video.file.isMissing())
            return tr("Its file is missing");
        return (video.file.large ? tr("%1, in its own file") : tr("%1, in the movie"))
            .arg(QLocale().formattedDataSize(video.file.size(), 1, QLocale::DataSizeSIFormat));
    }

    static Row fact(const char* key, const QString& label, const QString& help, QString (*tell)(const Video&))
    {
        return {withFormat(makeSpec(key, label, Kind::String, help), factFormat),
                [tell](const movie::Movie& movie, MemberId id) {
                    const auto* video = contentOf<Video>(movie, id);
                    return video ? std::optional(toLiteral(tell(*video).toStdString())) : std::nullopt;
                },
                [](const movie::Movie& movie, MemberId, const Literal&) { return movie; }};
    }

    template <typename List>
    static Row cues(List movie::Cues::* field, std::string (*write)(const List&),
                    Result<List> (*read)(const std::string&), PropertySpec spec)
    {
        return {withFormat(std::move(spec), paragraphFormat),
                [field, write](const movie::Movie& movie, MemberId id) {
                    const movie::Cues* own = movie::cuesOf(movie.member(id));
                    return own ? std::optional(toLiteral(write(own->*field))) : std::nullopt;
                },
                [field, read](const movie::Movie& movie, MemberId id, const Literal& value) -> Result<movie::Movie> {
                    Result<List> list = read(fromLiteral<std::string>(value));
                    if (!list)
                        return list.error();
                    movie::Member member = *movie.member(id);
                    movie::cuesOf(&member)->*field = *std::move(list);
                    return movie.withMember(std::move(member));
                }};
    }
};

} // namespace

PropertyTable<MemberId> videoRows(runtime::MediaSource&)
{
    return VideoTable::rows();
}

} // namespace footlight::views
