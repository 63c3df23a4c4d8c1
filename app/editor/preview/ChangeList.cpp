#include "app/editor/preview/ChangeList.h"

#include "model/runtime/play/Parameters.h"
#include "views/behaviors/BehaviorReport.h"
#include "views/common/MemberLooks.h"
#include "views/form/PropertyEditor.h"
#include "views/inspector/Subjects.h"

#include <QCoreApplication>

namespace footlight::app {

namespace {

class ChangeLister {
    Q_DECLARE_TR_FUNCTIONS(ChangeLister)

public:
    ChangeLister(const movie::Movie& before, const movie::Movie& after, runtime::MediaSource& media)
        : m_before(before)
        , m_after(after)
        , m_media(media)
    {
    }

    QStringList run()
    {
        // Describing a sprite runs its behaviors' handlers, which is too slow to do for thousands.
        constexpr qsizetype longestList = 100;
        const movie::Diff diff = m_before.diff(m_after);
        int unlisted = 0;
        if (diff.settings && !addFields(tr("Movie"), views::movieSubject()))
            m_lines << tr("Markers, channels or guides changed");
        for (const MemberId id : diff.members) {
            if (m_lines.size() < longestList)
                addMember(id);
            else
                ++unlisted;
        }
        for (const SpanId id : diff.spans) {
            if (m_lines.size() < longestList)
                addSpan(id);
            else
                ++unlisted;
        }
        if (unlisted > 0)
            m_lines << tr("…and %1 more").arg(unlisted);
        return m_lines;
    }

private:
    static QString spanTitle(const movie::Movie& movie, const movie::Span& span)
    {
        QString place = views::channelPlace(span.channel);
        if (!span.isSprite())
            return place;
        return tr("%1 (%2)").arg(views::spriteTitle(movie, span), place);
    }

    static QString valueText(const movie::Movie& movie, const PropertySpec& spec, const Literal& value)
    {
        constexpr qsizetype longestValue = 40;
        QString text;
        if (const auto choice = std::ranges::find(spec.choices, value, &PropertySpec::Choice::value);
            choice != spec.choices.end())
            text = QString::fromStdString(choice->label);
        else if (spec.kind == PropertyKind::Boolean)
            text = value.number().value_or(0) != 0 ? tr("on") : tr("off");
        else if (const auto* member = value.as<MemberId>())
            text = views::memberTitle(movie, *member);
        else if (const auto* sprite = value.as<SpanId>())
            text = movie.span(*sprite) ? spanTitle(movie, *movie.span(*sprite)) : tr("a missing sprite");
        else if (const auto* point = value.as<PointF>())
            text = tr("%1, %2").arg(point->x).arg(point->y);
        else if (value.isVoid())
            text = tr("none");
        else if (const std::optional<double> number = value.number())
            text = QString::number(*number, 'g', 10);
        else
            text = QString::fromStdString(runtime::literalText(movie, value)).simplified();
        return text.size() > longestValue ? text.left(longestValue - 1) + u'…' : text;
    }

    /// Says whether any field differs.
    bool addFields(const QString& owner, const views::Subject& before, const views::Subject& after)
    {
        const qsizetype listed = m_lines.size();
        const std::vector<views::Field> oldFields = before.read(m_before);
        for (const views::Field& field : after.read(m_after)) {
            const auto old
                = std::ranges::find(oldFields, field.spec.key, [](const views::Field& each) { return each.spec.key; });
            if (old == oldFields.end() || old->values == field.values)
                continue;
            m_lines << tr("%1: %2 from %3 to %4")
                           .arg(owner, views::labelOf(field.spec), valueText(m_before, field.spec, old->values.front()),
                                valueText(m_after, field.spec, field.values.front()));
        }
        return m_lines.size() > listed;
    }

    bool addFields(const QString& owner, const views::Subject& subject) { return addFields(owner, subject, subject); }

    void addMember(MemberId id)
    {
        const movie::Member* before = m_before.member(id);
        const movie::Member* after = m_after.member(id);
        if (!before && !after)
            return;
        const QString title = views::memberTitle(after ? m_after : m_before, id);
        if (!before || !after) {
            m_lines << (after ? tr("%1: added to the Cast") : tr("%1: deleted from the Cast")).arg(title);
            return;
        }
        const bool hasNewFields = addFields(title, views::memberSubject({id}, m_media));
        if (before->script != after->script)
            m_lines << tr("%1: script edited").arg(title);
        else if (!hasNewFields)
            m_lines
                << (before->content == after->content ? tr("%1: changed in the Cast") : tr("%1: edited")).arg(title);
    }

    void addSpan(SpanId id)
    {
        const movie::Span* before = m_before.span(id);
        const movie::Span* after = m_after.span(id);
        const QString title = after ? spanTitle(m_after, *after) : spanTitle(m_before, *before);
        if (!before || !after) {
            m_lines << (after ? tr("%1: added to the Score") : tr("%1: deleted from the Score")).arg(title);
            return;
        }
        const qsizetype listed = m_lines.size();
        movie::Span bare = *after;
        bare.behaviors = before->behaviors;
        if (bare != *before)
            addFields(title, views::spanSubject(m_after, {id}, after->start, m_media));
        addBehaviors(title, *before, *after);
        if (m_lines.size() == listed)
            m_lines << tr("%1: changed in the Score").arg(title);
    }

    void addBehaviors(const QString& title, const movie::Span& before, const movie::Span& after)
    {
        const auto subject = [this](const movie::Movie& movie, const movie::Span& span, int index) {
            return views::BehaviorReport::ask(m_behaviors, movie, m_media, {{span.id, index}}, span.start)
                .subject(movie);
        };
        std::vector<std::optional<MemberId>> unmatched;
        unmatched.reserve(before.behaviors.size());
        for (const movie::Attachment& each : before.behaviors)
            unmatched.emplace_back(each.script);
        for (int index = 0; index < std::ssize(after.behaviors); ++index) {
            const movie::Attachment& attachment = after.behaviors[index];
            const QString owner = tr("%1 on %2").arg(views::memberTitle(m_after, attachment.script), title);
            const auto match = std::ranges::find(unmatched, std::optional(attachment.script));
            if (match == unmatched.end()) {
                m_lines << tr("%1: attached").arg(owner);
                continue;
            }
            match->reset();
            const int oldIndex = static_cast<int>(match - unmatched.begin());
            if (before.behaviors[oldIndex] != attachment)
                addFields(owner, subject(m_before, before, oldIndex), subject(m_after, after, index));
        }
        for (const std::optional<MemberId> script : unmatched) {
            if (script)
                m_lines << tr("%1 on %2: removed").arg(views::memberTitle(m_before, *script), title);
        }
    }

    const movie::Movie& m_before;
    const movie::Movie& m_after;
    runtime::MediaSource& m_media;
    runtime::BehaviorDescriber m_behaviors;
    QStringList m_lines;
};

} // namespace

QStringList listChanges(const movie::Movie& before, const movie::Movie& after, runtime::MediaSource& media)
{
    return ChangeLister(before, after, media).run();
}

} // namespace footlight::app
