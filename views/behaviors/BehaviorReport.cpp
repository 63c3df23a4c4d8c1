#include "views/behaviors/BehaviorReport.h"

#include <QCoreApplication>

namespace footlight::views {

namespace {

struct ReportWords {
    Q_DECLARE_TR_FUNCTIONS(ReportWords)
};

QString problemIn(const Diagnostic& error)
{
    const QString message = QString::fromStdString(error.message);
    return error.line > 0 ? ReportWords::tr("Line %1 of the script: %2").arg(error.line).arg(message) : message;
}

} // namespace

BehaviorReport BehaviorReport::ask(runtime::BehaviorDescriber& behaviors, const movie::Movie& movie,
                                   runtime::MediaSource& media, const std::vector<movie::AttachmentRef>& refs,
                                   Frame playhead)
{
    const MemberId script = movie::findAttachment(movie, refs.front())->script;
    BehaviorReport report;
    if (!movie.member(script))
        report.problem = ReportWords::tr("The script is no longer in the cast. Its values are kept.");
    auto specs = std::make_shared<const std::vector<PropertySpec>>();
    for (const movie::AttachmentRef ref : refs) {
        if (report.problem.isEmpty()) {
            runtime::BehaviorDescription described
                = behaviors.describe(movie, media, script, placementOf(*movie.span(ref.span), playhead));
            specs = std::make_shared<const std::vector<PropertySpec>>(described.parameters);
            if (!described.errors.empty())
                report.problem = problemIn(described.errors.front());
            if (report.attachments.empty())
                report.description = std::move(described);
        }
        report.attachments.push_back({ref, specs});
    }
    return report;
}

Subject BehaviorReport::subject(const movie::Movie& movie) const
{
    if (problem.isEmpty() || !description.parameters.empty())
        return behaviorSubject(attachments);
    std::vector<movie::AttachmentRef> refs;
    std::ranges::transform(attachments, std::back_inserter(refs), &DescribedAttachment::ref);
    return storedValuesSubject(movie, refs);
}

std::vector<runtime::OrphanedValue> BehaviorReport::orphans(const movie::Movie& movie) const
{
    std::vector<runtime::OrphanedValue> found;
    for (auto each = attachments.begin(); each != attachments.end() && found.empty() && problem.isEmpty(); ++each)
        found
            = runtime::orphanedValuesOf(*movie::findAttachment(movie, each->ref), *each->specs, description.properties);
    return found;
}

QString summaryOf(const runtime::BehaviorDescription& description)
{
    if (description.tooltip)
        return QString::fromStdString(*description.tooltip).simplified();
    return QString::fromStdString(description.description.value_or("")).trimmed().section(u'\n', 0, 0);
}

} // namespace footlight::views
