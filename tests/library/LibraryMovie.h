#pragma once

#include "model/media/MediaCache.h"
#include "model/runtime/replay/Simulation.h"

#include <QStringList>

#include <span>
#include <vector>

namespace footlight::tests {

/// Where Tongue Lash starts from by default.
inline constexpr Point mouth{320, 300};

/// The resource paths of the library's files that match a pattern such as `*.ls`, in order.
QStringList libraryFiles(const QString& pattern);
/// The names of the same files' members.
QStringList libraryNames(const QString& pattern);

/// One that cannot be read fails the running test.
QString textOfFile(const QString& path);

/// One problem a line, so that comparing with an empty text shows them all.
QString listed(std::span<const Diagnostic> problems);

/// One that cannot be loaded fails the running test.
movie::Movie loadExample(const QString& name);

/// Of the first span with that name, or 0.
Channel channelNamed(const movie::Movie& movie, std::string_view name);

/// The root mean square of the difference between two sounds. What is missing from the second counts as silence.
double soundDifference(std::span<const float> first, std::span<const float> second);

/// A simulation that also listens, and whose sprites can be looked at by channel.
class Rehearsal {
public:
    explicit Rehearsal(const movie::Movie& movie, std::uint32_t seed = 1, Frame start = 1,
                       runtime::MovieOpener opener = {});

    /// A script error or a warning fails the running test.
    void play(int frames = 1);
    /// These three play the frame in which the input arrives.
    void click(Point point);
    void send(std::initializer_list<runtime::InputEvent> events);
    void type(std::u32string_view keys);

    Frame frame() { return m_simulation.playback().frame(); }
    /// The sprite as it stands. One that is hidden has no member and an empty rect.
    runtime::DisplayItem sprite(Channel channel);
    bool isShown(Channel channel);
    Point center(Channel channel);
    QString memberName(Channel channel);
    QString text(Channel channel);
    /// How many of the frames played had something to hear.
    int loudFrames() const { return m_loudFrames; }
    /// A tenth of a second of what was heard, from that many seconds into the run.
    std::span<const float> heard(double seconds) const;
    double seconds() const;
    runtime::Simulation& simulation() { return m_simulation; }

private:
    runtime::SimulationOptions options(std::uint32_t seed, Frame start, runtime::MovieOpener opener);

    std::vector<float> m_sound;
    bool m_heardSound = false;
    int m_loudFrames = 0;
    media::MediaCache m_media;
    runtime::Simulation m_simulation;
};

/// Puts a movie together from library items, as a designer would. It holds on frame 1.
class LibraryMovie {
public:
    using Values = std::vector<movie::Parameter>;

    LibraryMovie();

    /// Copies the library item of that name into the cast, unless it is there already.
    MemberId use(const QString& name);
    MemberId add(movie::Member member);
    MemberId addLine(movie::LineDirection direction);
    MemberId addText();

    /// A sprite in the next free channel, from frame 1 to `end`.
    Channel place(MemberId member, Point loc = {}, Frame end = 30);
    /// Attaches a library behavior as its dialog would: `values` over the defaults that it offers now.
    void attach(Channel channel, const QString& behavior, const Values& values = {});
    /// A picture, a line, a text and a box, in the next four channels.
    void placeOneOfEach(Point loc = {200, 200});
    /// Changes the span that a channel has in frame 1.
    void edit(Channel channel, const std::function<void(movie::Span&)>& change);
    /// The value of a `#sprite` parameter that points at this channel's sprite in frame 1.
    Literal spriteIn(Channel channel) const { return {m_movie.score().spanAt(channel, 1)->id}; }
    /// A line with Tongue Lash and Send Message on Stage Click.
    Channel placeTongue(const Values& values = {});
    /// A marker and a hold, in the first frame that has no marker.
    void addScene(const std::string& name);
    /// A library behavior in the script channel, in place of any that is in `first`.
    void attachToFrames(Frame first, Frame last, const QString& behavior, const Values& values = {});
    /// Changes values of the last behavior on a sprite, and gives the movie for `Playback::tune`.
    const movie::Movie& retune(Channel channel, const Values& values);
    /// Puts this Lingo in frame 1 of the script channel, in place of the hold.
    void setFrameScript(const std::string& lingo);

    const movie::Movie& movie() const { return m_movie; }
    media::MediaCache& media() { return m_media; }

private:
    movie::Movie m_movie;
    media::MediaCache m_media;
};

} // namespace footlight::tests
