#include "views/form/MovieColors.h"

#include "model/movie/NestedValues.h"
#include "views/document/Document.h"

#include <QCoreApplication>

namespace footlight::views {

namespace {

class ColorTally {
public:
    void add(Color color) { ++m_counts[color.argb()]; }

    void add(const movie::Score& score)
    {
        for (const movie::Span* span : score.spans()) {
            for (const movie::Keyframe& keyframe : span->keyframes)
                add(keyframe.pose);
            movie::visitParameterValues<Color>(*span, [this](Color color) { add(color); });
        }
    }

    void add(const movie::Member& member)
    {
        if (const auto* text = member.as<movie::Text>()) {
            add(text->color);
            if (text->background)
                add(*text->background);
            for (const movie::TextRun& run : text->runs)
                add(run.color);
        } else if (const auto* shape = member.as<movie::VectorShape>()) {
            add(*shape);
        } else if (const auto* emitter = member.as<movie::Emitter>()) {
            add(emitter->firstColor);
            add(emitter->lastColor);
        } else if (const auto* clip = member.as<movie::Clip>()) {
            add(clip->score);
        }
    }

    std::vector<Color> mostUsedFirst() const
    {
        std::vector<Color> colors;
        colors.reserve(m_counts.size());
        for (const auto& [argb, count] : m_counts)
            colors.push_back(Color::fromArgb(argb));
        std::ranges::stable_sort(colors, std::greater(), [this](Color color) { return m_counts.at(color.argb()); });
        return colors;
    }

private:
    /// Every sprite has the default colors, whether they show or not.
    void add(const movie::Pose& pose)
    {
        if (pose.color != black)
            add(pose.color);
        if (pose.bgColor != white)
            add(pose.bgColor);
        for (const movie::EffectProperty& effect : movie::effectProperties) {
            if (effect.color && (*pose.effects).*effect.needs > 0)
                add((*pose.effects).*effect.color);
        }
    }

    void add(const movie::VectorShape& shape)
    {
        if (shape.fill.kind != movie::Fill::Kind::None)
            add(shape.fill.color);
        if (shape.fill.isGradient())
            add(shape.fill.endColor);
        if (shape.fill.isGradient() && shape.fill.middleColor)
            add(*shape.fill.middleColor);
        if (shape.stroke.width > 0)
            add(shape.stroke.color);
    }

    std::map<std::uint32_t, int> m_counts;
};

void putSwatch(Document& document, Color color, bool isWanted, const QString& title)
{
    movie::Settings settings = document.movie().settings();
    std::erase(settings.swatches, color);
    if (isWanted)
        settings.swatches.push_back(color);
    const Result<movie::Movie> edited = document.movie().withSettings(std::move(settings));
    if (document.isInGesture())
        document.preview(edited);
    else
        document.apply(title, edited);
}

} // namespace

std::vector<Color> standardColors()
{
    constexpr std::uint32_t codes[] = {0x000000, 0x5c6270, 0xb8bec9, 0xffffff, 0x7a4a24, 0xf0c29a, 0xe0283c, 0xf77f1e,
                                       0xffcf33, 0xa4d93c, 0x25984a, 0x14b8a6, 0x8ed1fc, 0x2f6fe0, 0x8957e5, 0xff8fab};
    std::vector<Color> colors(std::size(codes));
    std::ranges::transform(codes, colors.begin(), &Color::fromArgb);
    return colors;
}

std::vector<Color> usedColors(const movie::Movie& movie)
{
    ColorTally tally;
    tally.add(movie.settings().stageColor);
    tally.add(movie.score());
    for (const movie::Member* member : movie.members())
        tally.add(*member);
    return tally.mostUsedFirst();
}

void addSwatch(Document& document, Color color)
{
    putSwatch(document, color, true, QCoreApplication::translate("MovieColors", "Add Swatch"));
}

void removeSwatch(Document& document, Color color)
{
    putSwatch(document, color, false, QCoreApplication::translate("MovieColors", "Remove Swatch"));
}

} // namespace footlight::views
