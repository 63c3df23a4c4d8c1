#include "tests/support/ScriptCase.h"

#include "model/media/MediaCache.h"

#include <QDataStream>
#include <QIODevice>

namespace footlight::tests {

namespace {

/// One second at half of full level.
std::string steadyWave()
{
    constexpr quint32 rate = 8000;
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + rate;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << quint16{1} << quint16{1} << rate << rate << quint16{1} << quint16{8};
    out.writeRawData("data", 4);
    out << rate;
    return bytes.toStdString() + std::string(rate, '\xc0');
}

void addMember(movie::Movie& movie, movie::Member member, int cast = 1)
{
    member.id = movie.nextMemberId();
    member.slot = movie.freeSlot({cast, 1});
    movie = *movie.withMember(std::move(member));
}

movie::Movie standardMovie()
{
    movie::Movie movie = *movie::Movie().withSettings({.casts = {{"Internal"}, {"Extra"}}});
    addMember(movie, {.name = "box", .content = movie::Shape{.size = {50, 50}}});
    addMember(movie, {.name = "dot",
                      .content = movie::Bitmap{.drawn = std::make_shared<const Pixels>(Size{20, 20}, black.argb())}});
    addMember(movie, {.name = "note", .content = movie::Text{.kind = movie::TextKind::Field}});
    addMember(movie, {.name = "tick", .content = movie::Text{.kind = movie::TextKind::CheckBox, .text = "Tick"}});
    addMember(movie, {.name = "tone", .content = movie::Sound{movie::File::of("tone.wav", steadyWave())}});
    addMember(movie, {.name = "box", .content = movie::Shape{}}, 2);
    return movie;
}

/// Gathers one movie's lines.
class MovieDraft {
public:
    MovieDraft() { startScript("main", movie::ScriptType::Movie); }

    void startScript(const QString& name, movie::ScriptType type) { m_scripts.push_back({name.toStdString(), type}); }
    /// Each script keeps the line numbers that it has in the file.
    void addLine(const QString& line, qsizetype index)
    {
        std::string& source = m_scripts.back().source;
        source.append(index - std::ranges::count(source, '\n'), '\n').append(line.toStdString());
    }
    void addMarker(const QStringList& words) { m_markers.push_back({words[0].toInt(), words[1].toStdString()}); }
    void addSprite(const QStringList& words) { m_sprites.push_back(words); }

    movie::Movie build() const
    {
        movie::Movie movie = standardMovie();
        movie = *movie.withScoreSettings({.markers = m_markers});
        for (const ScriptDraft& script : m_scripts)
            addMember(movie, {.name = script.name,
                              .content = movie::Script{script.type},
                              .script = movie::File::of(script.name + ".ls", script.source)});
        for (const QStringList& words : m_sprites) {
            movie::Span span{movie.nextSpanId(), words[0].toInt(), words[1].toInt(), words[2].toInt()};
            if (const movie::Member* member = movie.memberNamed(words[3].toStdString()))
                span.keyframes[0].pose = {member->id, {words[4].toDouble(), words[5].toDouble()}};
            for (const QString& behavior : words.mid(6))
                span.behaviors.push_back({movie.memberNamed(behavior.toStdString())->id});
            movie = *movie.withSpan(span);
        }
        return movie;
    }

private:
    struct ScriptDraft {
        std::string name;
        movie::ScriptType type;
        std::string source;
    };

    std::vector<ScriptDraft> m_scripts;
    std::vector<movie::Marker> m_markers;
    std::vector<QStringList> m_sprites;
};

} // namespace

ScriptCase::ScriptCase(const QString& source)
{
    std::map<std::string, MovieDraft> drafts;
    MovieDraft* draft = &drafts[""];
    const QStringList lines = source.split('\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        if (line.contains("-- expect: "))
            m_expected << line.section("-- expect: ", 1);
        if (line.contains("-- error: ")) {
            m_errorWords = line.section("-- error: ", 1);
            m_errorLine = static_cast<int>(index) + 1;
        }
        QStringList words = line.startsWith("--= ") ? line.split(' ').mid(1) : QStringList("");
        const QString directive = words.takeFirst();
        if (directive == "frames")
            m_frames = words[0].toInt();
        else if (directive == "input")
            m_input += words.join(' ').toStdString() + '\n';
        else if (directive == "marker")
            draft->addMarker(words);
        else if (directive == "sprite")
            draft->addSprite(words);
        else if (directive == "behavior" || directive == "parent")
            draft->startScript(words[0],
                               directive == "parent" ? movie::ScriptType::Parent : movie::ScriptType::Behavior);
        else if (directive == "open")
            draft = &drafts[words[0].toStdString()];
        else
            draft->addLine(line, index);
    }
    if (m_errorLine > 0)
        m_expected << "error: " + m_errorWords;
    for (const auto& [name, each] : drafts)
        m_movies[name] = each.build();
}

Result<movie::Movie> ScriptCase::movieNamed(const std::string& name) const
{
    return m_movies.contains(name) ? Result(m_movies.at(name)) : Result<movie::Movie>(Error{"there is none"});
}

QStringList ScriptCase::run(runtime::SimulationOptions options) const
{
    QStringList lines;
    const auto add = [&lines](const std::string& line) { lines << QString::fromStdString(line); };
    options.onPrint
        = [&](std::string_view line) { add(std::string(line.substr(std::min<std::size_t>(3, line.size())))); };
    options.onWarning = [&](const Diagnostic& warning) { add("warning: " + warning.message); };
    options.onAlert = [&](const std::string& text) { add("alert: " + text); };
    options.openMovie = [this](const std::string& name) { return movieNamed(name); };
    media::MediaCache media;
    runtime::Simulation simulation(movie(), media, std::move(options));
    simulation.schedule(input());
    if (simulation.play(m_frames))
        simulation.stop();
    for (const Diagnostic& error : simulation.errors()) {
        const bool isExpected
            = error.line == m_errorLine && QString::fromStdString(error.message).contains(m_errorWords);
        add(isExpected ? "error: " + m_errorWords.toStdString() : toString(error));
    }
    return lines;
}

} // namespace footlight::tests
