#include "tests/library/Catalogue.h"

#include "model/runtime/play/Parameters.h"
#include "model/runtime/probe/Probe.h"
#include "tests/library/LibraryMovie.h"

#include <QMap>
#include <QRegularExpression>

namespace footlight::tests {

namespace {

QString asMarkdown(const std::string& text)
{
    static const QRegularExpression special(R"(([\\|*_<`]))");
    return QString::fromStdString(text).replace(special, R"(\\1)").simplified();
}

QString asCode(const std::string& lingo)
{
    return '`' + QString::fromStdString(lingo).replace('|', "\\|") + '`';
}

/// By category and then by name.
QMap<QString, QStringList> itemsByCategory(const QString& pattern)
{
    QMap<QString, QStringList> items;
    for (const QString& path : libraryFiles(pattern))
        items[path.section('/', -2, -2)] << path.section('/', -1).section('.', 0, -2);
    for (QStringList& names : items)
        names.sort(Qt::CaseInsensitive);
    return items;
}

/// What follows "Answers:" and "Sends:" in the comment that opens a script.
QString messagesOf(const movie::Member& behavior)
{
    QString header;
    for (const QString& line : QString::fromStdString(std::string(behavior.script->contents())).split('\n')) {
        if (!line.startsWith("--"))
            break;
        header += line.mid(2);
    }
    static const QRegularExpression sentence(R"(\b(Answers|Sends): ([^.]+))");
    QStringList found;
    for (auto matches = sentence.globalMatch(header); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        found << "**" + match.captured(1) + ":** " + asMarkdown(match.captured(2).toStdString()) + '.';
    }
    return found.isEmpty() ? QString() : '\n' + found.join(' ') + '\n';
}

QString rangeOf(const movie::Movie& movie, const PropertySpec& spec)
{
    QStringList choices;
    for (const PropertySpec::Choice& choice : spec.choices)
        choices << asCode(runtime::literalText(movie, choice.value));
    return spec.range ? QString("%1 to %2").arg(spec.range->min).arg(spec.range->max) : choices.join(", ");
}

/// Asks each behavior in two unlike movies, to tell a fixed default from one that the script works out.
class BehaviorEntries {
public:
    BehaviorEntries()
    {
        for (const QString& name : libraryNames("*.svg") + libraryNames("*.wav"))
            m_full.use(name);
        m_full.addScene("Opening");
        m_full.placeOneOfEach({90, 310});
    }

    QString entry(const QString& name)
    {
        LibraryMovie bare;
        bare.placeOneOfEach();
        const MemberId script = bare.use(name);
        QList<Channel> allowed;
        for (const Channel channel : {1, 2, 3, 4, scriptChannel}) {
            if (runtime::mayAttach(bare.movie(), bare.media(), script, {channel}))
                allowed << channel;
        }
        const runtime::Placement placement{allowed.value(0)};
        const auto about = runtime::describeBehavior(bare.movie(), bare.media(), script, placement);
        const MemberId sameScript = m_full.use(name);
        const auto elsewhere = runtime::describeBehavior(m_full.movie(), m_full.media(), sameScript, placement);

        QString text = "\n### " + name + "\n\n*For " + placesNamed(allowed) + ".* "
                       + asMarkdown(about.description.value_or("")) + '\n';
        if (!about.parameters.empty())
            text += "\n| Parameter | Name | Kind | Default | Range | Help |\n|---|---|---|---|---|---|\n";
        for (const PropertySpec& spec : about.parameters) {
            const auto other = std::ranges::find(elsewhere.parameters, spec.key, &PropertySpec::key);
            const Literal otherDefault = other == elsewhere.parameters.end() ? Literal{} : other->defaultValue;
            const auto isOwnMember = [&](const LibraryMovie& set, const Literal& value) {
                return value == Literal{set.movie().score().spanAt(placement.channel, 1)->memberAt(1)};
            };
            const QString usual = isOwnMember(bare, spec.defaultValue) && isOwnMember(m_full, otherDefault)
                                      ? "the sprite's own"
                                      : defaultOf(bare.movie(), spec, otherDefault == spec.defaultValue);
            const QStringList cells{asMarkdown(spec.label).chopped(1), asCode(spec.key),
                                    asMarkdown(spec.format),           usual,
                                    rangeOf(bare.movie(), spec),       asMarkdown(spec.help)};
            text += "| " + cells.join(" | ") + " |\n";
        }
        return text + messagesOf(*bare.movie().member(script));
    }

private:
    static QString placesNamed(const QList<Channel>& channels)
    {
        const QStringList kinds{"a frame", "a picture", "a line", "a text", "a shape"};
        const bool takesAnySprite = channels.size() - channels.count(scriptChannel) == 4;
        QStringList places = takesAnySprite ? QStringList{"any sprite"} : QStringList{};
        for (const Channel channel : channels) {
            if (channel == scriptChannel || !takesAnySprite)
                places << kinds[channel];
        }
        return places.join(" or ");
    }

    static QString defaultOf(const movie::Movie& movie, const PropertySpec& spec, bool isFixed)
    {
        const Literal& given = spec.defaultValue;
        const bool isReference = spec.kind == PropertyKind::Member || spec.kind == PropertyKind::Sprite;
        const Size stage = movie.settings().stageSize;
        if (given == Literal{RectF{0, 0, static_cast<double>(stage.width), static_cast<double>(stage.height)}})
            return "the Stage";
        if (!isFixed || given.as<MemberId>() || given.as<Slot>() || given.as<SpanId>())
            return "to suit the movie";
        if (spec.kind == PropertyKind::Boolean)
            return runtime::initialValue(movie, spec) == Literal{1} ? "on" : "off";
        if (given.isVoid() || given == Literal{std::string()}
            || (isReference && (given == Literal{0} || given == Literal{Literal::Symbol{"none"}})))
            return "none";
        return asCode(runtime::literalText(movie, given));
    }

    LibraryMovie m_full;
};

QString mediaSections(const QString& pattern, const QString& measure)
{
    LibraryMovie set;
    const QMap<QString, QStringList> categories = itemsByCategory(pattern);
    QString text;
    for (const auto& [category, names] : categories.asKeyValueRange()) {
        text += "\n## " + category + "\n\n| Name | " + measure + " |\n|---|---|\n";
        for (const QString& name : names) {
            const MemberId id = set.use(name);
            const movie::Member& member = *set.movie().member(id);
            const auto samples = set.media().samples(member);
            const Size size = set.media().naturalSize(member);
            text += "| " + name + " | "
                    + (samples ? QString::number(static_cast<double>(samples->frameCount()) / samples->rate, 'f', 2)
                               : QString("%1 x %2").arg(size.width).arg(size.height))
                    + " |\n";
        }
    }
    return text;
}

} // namespace

QString catalogueSections()
{
    BehaviorEntries behaviors;
    const QMap<QString, QStringList> categories = itemsByCategory("*.ls");
    QString contents = "\n## Contents\n\n| Category | Behaviors |\n|---|---|\n";
    QString entries;
    for (const auto& [category, names] : categories.asKeyValueRange()) {
        QStringList links;
        entries += "\n## " + category + '\n';
        for (const QString& name : names) {
            links << '[' + name + "](#" + name.toLower().remove(',').replace(' ', '-') + ')';
            entries += behaviors.entry(name);
        }
        contents += "| " + category + " | " + links.join(", ") + " |\n";
    }
    return contents + entries + mediaSections("*.svg", "Size in pixels") + mediaSections("*.wav", "Seconds");
}

} // namespace footlight::tests
