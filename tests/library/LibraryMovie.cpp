#include "tests/library/LibraryMovie.h"

#include "model/media/Import.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/BehaviorEdits.h"
#include "model/runtime/play/Parameters.h"
#include "model/runtime/probe/Probe.h"
#include "model/storage/MovieFile.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QTest>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace footlight::tests {

QStringList libraryFiles(const QString& pattern)
{
    QStringList paths;
    for (QDirIterator files(":/library", {pattern}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths << files.next();
    paths.sort();
    return paths;
}

QStringList libraryNames(const QString& pattern)
{
    QStringList names;
    for (const QString& path : libraryFiles(pattern))
        names << QFileInfo(path).completeBaseName();
    return names;
}

QString textOfFile(const QString& path)
{
    QFile file(path);
    if (file.open(QIODevice::ReadOnly | QIODevice::Text))
        return QString::fromUtf8(file.readAll());
    QTest::qFail(qPrintable(path + ": " + file.errorString()), __FILE__, __LINE__);
    return {};
}

QString listed(std::span<const Diagnostic> problems)
{
    QString lines;
    for (const Diagnostic& problem : problems)
        lines += QString::fromStdString(toString(problem) + "\n");
    return lines;
}

movie::Movie loadExample(const QString& name)
{
    const auto loaded = storage::loadMovie(QCoreApplication::applicationDirPath() + "/examples/" + name);
    if (!loaded)
        QTest::qFail(loaded.error().message.c_str(), __FILE__, __LINE__);
    return loaded ? *loaded : movie::Movie();
}

Channel channelNamed(const movie::Movie& movie, std::string_view name)
{
    for (const movie::Span* span : movie.score().spans()) {
        if (span->name == name)
            return span->channel;
    }
    return 0;
}

double soundDifference(std::span<const float> first, std::span<const float> second)
{
    double sum = 0;
    for (std::size_t index = 0; index < first.size(); ++index)
        sum += std::pow(first[index] - (index < second.size() ? second[index] : 0), 2);
    return std::sqrt(sum / static_cast<double>(first.size()));
}

Rehearsal::Rehearsal(const movie::Movie& movie, std::uint32_t seed, Frame start, runtime::MovieOpener opener)
    : m_simulation(movie, m_media, options(seed, start, std::move(opener)))
{
}

runtime::SimulationOptions Rehearsal::options(std::uint32_t seed, Frame start, runtime::MovieOpener opener)
{
    const auto listen = [this](std::span<const float> samples) {
        m_sound.insert(m_sound.end(), samples.begin(), samples.end());
        m_heardSound |= std::ranges::any_of(samples, [](float sample) { return sample != 0; });
    };
    return {.playback = {.startFrame = start, .seed = seed}, .onSound = listen, .openMovie = std::move(opener)};
}

std::span<const float> Rehearsal::heard(double seconds) const
{
    constexpr std::size_t rate = 44100;
    constexpr std::size_t length = 2 * rate / 10;
    const std::size_t first = 2 * static_cast<std::size_t>(std::llround(seconds * rate));
    return first + length <= m_sound.size() ? std::span(m_sound).subspan(first, length) : std::span<const float>();
}

double Rehearsal::seconds() const
{
    return std::chrono::duration<double>(m_simulation.elapsed()).count();
}

void Rehearsal::play(int frames)
{
    for (int frame = 0; frame < frames; ++frame) {
        const bool played = m_simulation.play(1);
        m_loudFrames += std::exchange(m_heardSound, false) ? 1 : 0;
        QCOMPARE(listed(m_simulation.errors()), "");
        QCOMPARE(listed(m_simulation.warnings()), "");
        QVERIFY(played);
    }
}

void Rehearsal::click(Point point)
{
    m_simulation.click(point);
    play();
}

void Rehearsal::send(std::initializer_list<runtime::InputEvent> events)
{
    for (const runtime::InputEvent& event : events)
        m_simulation.send(event);
    play();
}

void Rehearsal::type(std::u32string_view keys)
{
    for (const char32_t key : keys) {
        m_simulation.send({.kind = runtime::InputEvent::Kind::KeyDown, .key = key});
        m_simulation.send({.kind = runtime::InputEvent::Kind::KeyUp, .key = key});
    }
    play();
}

runtime::DisplayItem Rehearsal::sprite(Channel channel)
{
    const runtime::DisplayList picture = m_simulation.picture();
    const auto found = std::ranges::find(picture.items, channel, &runtime::DisplayItem::channel);
    return found == picture.items.end() ? runtime::DisplayItem{} : *found;
}

bool Rehearsal::isShown(Channel channel)
{
    return sprite(channel).rect.size() != Size{};
}

Point Rehearsal::center(Channel channel)
{
    const Rect rect = sprite(channel).bounds();
    return rect.topLeft() + Point{rect.width() / 2, rect.height() / 2};
}

QString Rehearsal::memberName(Channel channel)
{
    const auto member = sprite(channel).member;
    return member ? QString::fromStdString(member->name) : QString();
}

QString Rehearsal::text(Channel channel)
{
    const auto member = sprite(channel).member;
    const auto* text = member ? member->as<movie::Text>() : nullptr;
    return text ? QString::fromStdString(text->text).left(text->visibleChars) : QString();
}

LibraryMovie::LibraryMovie()
{
    const MemberId hold = use("Hold on Current Frame");
    m_movie = (*movie::attachToFrame(m_movie, 1, hold)).movie;
}

MemberId LibraryMovie::use(const QString& name)
{
    const movie::AddedMember added
        = *movie::addOrReuseMember(m_movie, *media::importFile(libraryFiles(name + ".*").value(0)));
    m_movie = added.movie;
    return added.id;
}

MemberId LibraryMovie::add(movie::Member member)
{
    const movie::AddedMember added = *movie::addMember(m_movie, std::move(member));
    m_movie = added.movie;
    return added.id;
}

MemberId LibraryMovie::addLine(movie::LineDirection direction)
{
    return add({.name = direction == movie::LineDirection::Rising ? "slash" : "backslash",
                .content = movie::Shape{.kind = movie::ShapeKind::Line, .lineSize = 6, .lineDirection = direction}});
}

MemberId LibraryMovie::addText()
{
    return add({.content = movie::Text{.text = "Text"}});
}

Channel LibraryMovie::place(MemberId member, Point loc, Frame end)
{
    movie::Span span{.id = m_movie.nextSpanId(), .channel = m_movie.score().lastChannel() + 1, .end = end};
    span.keyframes.front().pose = {.member = member, .loc = loc};
    m_movie = *m_movie.withSpan(span);
    return span.channel;
}

void LibraryMovie::attach(Channel channel, const QString& behavior, const Values& values)
{
    const MemberId script = use(behavior);
    const auto description = runtime::describeBehavior(m_movie, m_media, script, {channel});
    QCOMPARE(listed(description.errors), "");
    Values chosen;
    for (const PropertySpec& spec : description.parameters)
        chosen.push_back({spec.key, runtime::initialValue(m_movie, spec)});
    chosen.insert(chosen.end(), values.begin(), values.end());

    const movie::AttachedBehavior attached
        = *movie::attachToSpans(m_movie, {&m_movie.score().spanAt(channel, 1)->id, 1}, script);
    m_movie = *movie::setParameters(attached.movie, attached.refs, chosen);
}

void LibraryMovie::edit(Channel channel, const std::function<void(movie::Span&)>& change)
{
    movie::Span span = *m_movie.score().spanAt(channel, 1);
    change(span);
    m_movie = *m_movie.withSpan(span);
}

void LibraryMovie::placeOneOfEach(Point loc)
{
    for (const MemberId member :
         {use("Fly"), addLine(movie::LineDirection::Rising), addText(), add({.content = movie::Shape{}})})
        place(member, loc);
}

Channel LibraryMovie::placeTongue(const Values& values)
{
    const Channel tongue = place(addLine(movie::LineDirection::Falling));
    attach(tongue, "Tongue Lash", values);
    attach(tongue, "Send Message on Stage Click");
    return tongue;
}

void LibraryMovie::addScene(const std::string& name)
{
    const MemberId hold = use("Hold on Current Frame");
    movie::ScoreSettings settings = m_movie.score().settings();
    const Frame frame = static_cast<Frame>(settings.markers.size()) + 1;
    settings.markers.push_back({.frame = frame, .name = name});
    m_movie = (*movie::attachToFrame(*m_movie.withScoreSettings(settings), frame, hold)).movie;
}

void LibraryMovie::attachToFrames(Frame first, Frame last, const QString& behavior, const Values& values)
{
    const MemberId script = use(behavior);
    const movie::AttachedBehavior attached = *movie::attachToFrame(m_movie, first, script);
    m_movie = *movie::setParameters(attached.movie, attached.refs, values);
    movie::Span span = *m_movie.score().spanAt(scriptChannel, first);
    span.end = last;
    m_movie = *m_movie.withSpan(span);
}

const movie::Movie& LibraryMovie::retune(Channel channel, const Values& values)
{
    const movie::Span& span = *m_movie.score().spanAt(channel, 1);
    const movie::AttachmentRef last{span.id, static_cast<int>(span.behaviors.size()) - 1};
    m_movie = *movie::setParameters(m_movie, {&last, 1}, values);
    return m_movie;
}

void LibraryMovie::setFrameScript(const std::string& lingo)
{
    const MemberId script = add({.content = movie::Script{}, .script = movie::File::of("scripts/frame.ls", lingo)});
    m_movie = (*movie::attachToFrame(m_movie, 1, script)).movie;
}

} // namespace footlight::tests
