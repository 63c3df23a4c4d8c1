#include "dialogs/BehaviorFlow.h"

#include "dialogs/FormDialog.h"
#include "model/media/MediaCache.h"
#include "model/runtime/play/Parameters.h"
#include "views/behaviors/BehaviorReport.h"
#include "views/common/MemberLooks.h"
#include "views/document/Document.h"

#include <QMessageBox>

namespace footlight::dialogs {

namespace {

/// Stores the default of each parameter that has no value, so that what the designer saw is what plays.
movie::Movie withInitialValues(movie::Movie movie, const views::BehaviorReport& report)
{
    for (const views::DescribedAttachment& each : report.attachments) {
        std::vector<movie::Parameter> missing;
        for (const PropertySpec& spec : *each.specs) {
            if (!movie::findAttachment(movie, each.ref)->parameter(spec.key))
                missing.push_back({spec.key, runtime::initialValue(movie, spec)});
        }
        movie = *movie::setParameters(movie, {&each.ref, 1}, missing);
    }
    return movie;
}

} // namespace

BehaviorFlow::BehaviorFlow(views::Document& document, media::MediaCache& media, QWidget* window)
    : QObject(window)
    , m_document(document)
    , m_media(media)
    , m_window(window)
{
}

void BehaviorFlow::attachToSpans(const movie::Movie& start, MemberId script, const std::vector<SpanId>& spans)
{
    if (!spans.empty())
        attach(start, script, movie::attachToSpans(start, spans, script));
}

void BehaviorFlow::attachToFrame(const movie::Movie& start, MemberId script, Frame frame)
{
    attach(start, script, movie::attachToFrame(start, frame, script));
}

void BehaviorFlow::editParameters(const std::vector<movie::AttachmentRef>& attachments)
{
    const movie::Movie& movie = m_document.settle();
    const auto exists = [&](movie::AttachmentRef ref) { return movie::findAttachment(movie, ref) != nullptr; };
    if (!attachments.empty() && std::ranges::all_of(attachments, exists))
        chooseValues({movie, attachments}, tr("Change Parameters"));
}

void BehaviorFlow::attach(const movie::Movie& start, MemberId script, const Result<movie::AttachedBehavior>& attached)
{
    if (!attached) {
        m_document.refuse(attached.error());
        return;
    }
    for (const movie::AttachmentRef ref : attached->refs) {
        const runtime::Placement placement = views::placementOf(*attached->movie.span(ref.span), m_document.frame());
        if (const Result<void> allowed = runtime::mayAttach(start, m_media, script, placement); !allowed) {
            m_document.refuse(allowed.error());
            return;
        }
    }
    chooseValues(*attached, tr("Attach %1").arg(views::memberTitle(start, script)));
}

void BehaviorFlow::chooseValues(const movie::AttachedBehavior& attached, const QString& undoTitle)
{
    const MemberId script = movie::findAttachment(attached.movie, attached.refs.front())->script;
    const auto report = views::BehaviorReport::ask(m_document.behaviors(), attached.movie, m_media, attached.refs,
                                                   m_document.frame());
    announce(report.description.errors);
    const movie::Movie filled = withInitialValues(attached.movie, report);
    views::Selection selection;
    std::ranges::transform(attached.refs, std::back_inserter(selection.spans), &movie::AttachmentRef::span);

    if (report.description.hasOwnDialog) {
        m_document.apply(undoTitle, runOwnDialog({filled, attached.refs}, script), selection);
    } else if (report.description.parameters.empty()) {
        m_document.apply(undoTitle, filled, selection);
    } else {
        const QString name = views::memberTitle(filled, script);
        const QString heading = attached.refs.size() == 1
                                    ? name
                                    : tr("%1, for %2 sprites").arg(name, QString::number(attached.refs.size()));
        auto* dialog = new FormDialog(
            m_document, m_media,
            {heading, views::summaryOf(report.description), undoTitle, report.subject(filled), filled, selection},
            m_window);
        dialog->setObjectName(QStringLiteral("parametersDialog"));
        dialog->setWindowTitle(tr("Parameters"));
        dialog->openBesideStage(attached.refs);
    }
}

Result<movie::Movie> BehaviorFlow::runOwnDialog(const movie::AttachedBehavior& attached, MemberId script)
{
    Result<movie::Movie> result = attached.movie;
    QStringList alerts;
    for (const movie::AttachmentRef& ref : attached.refs) {
        const runtime::OwnDialogOutcome outcome = runtime::runPropertyDialog(
            *result, m_media, script, views::placementOf(*result->span(ref.span), m_document.frame()),
            movie::findAttachment(*result, ref)->parameters);
        std::ranges::transform(outcome.alerts, std::back_inserter(alerts), QString::fromStdString);
        result = movie::setParameters(*result, {&ref, 1}, outcome.values);
        announce(outcome.errors);
        if (!result || !outcome.errors.empty())
            break;
    }
    alerts.removeDuplicates();
    if (!alerts.isEmpty()) {
        auto* box = new QMessageBox(QMessageBox::Information, views::memberTitle(attached.movie, script),
                                    alerts.join(QStringLiteral("\n\n")), QMessageBox::Ok, m_window);
        box->setObjectName(QStringLiteral("behaviorAlert"));
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    }
    return result;
}

void BehaviorFlow::announce(const std::vector<Diagnostic>& errors)
{
    for (const Diagnostic& error : errors)
        emit scriptFailed(error);
}

} // namespace footlight::dialogs
