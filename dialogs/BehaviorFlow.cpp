#include "dialogs/BehaviorFlow.h"

#include "dialogs/FormDialog.h"
#include "model/media/MediaCache.h"
#include "views/behaviors/BehaviorReport.h"
#include "views/common/MemberLooks.h"
#include "views/document/Document.h"

#include <QLocale>
#include <QMessageBox>

namespace footlight::dialogs {

BehaviorFlow::BehaviorFlow(views::Document& document, media::MediaCache& media, QWidget* window)
    : QObject(window)
    , m_document(document)
    , m_media(media)
    , m_window(window)
{
}

void BehaviorFlow::attach(const views::Attaching& attaching)
{
    const auto& [movie, refs] = attaching.attached;
    const QString name = views::memberTitle(movie, movie::findAttachment(movie, refs.front())->script);
    const QString news
        = attaching.brought.isEmpty()
              ? QString()
              : tr("%1 brings %2.").arg(name, QLocale(QLocale::English).createSeparatedList(attaching.brought));
    chooseValues(attaching.attached, tr("Attach %1").arg(name), news);
}

void BehaviorFlow::editParameters(const std::vector<movie::AttachmentRef>& attachments)
{
    const movie::Movie& movie = m_document.settle();
    const auto exists = [&](movie::AttachmentRef ref) { return movie::findAttachment(movie, ref) != nullptr; };
    if (!attachments.empty() && std::ranges::all_of(attachments, exists))
        chooseValues({movie, attachments}, tr("Change Parameters"));
}

void BehaviorFlow::chooseValues(const movie::AttachedBehavior& attached, const QString& undoTitle, const QString& news)
{
    const MemberId script = movie::findAttachment(attached.movie, attached.refs.front())->script;
    const auto report = views::BehaviorReport::ask(m_document.behaviors(), attached.movie, m_media, attached.refs,
                                                   m_document.frame());
    announce(report.description.errors);
    const movie::Movie filled = views::withInitialValues(m_document.behaviors(), m_media, attached, m_document.frame());
    views::Selection selection;
    std::ranges::transform(attached.refs, std::back_inserter(selection.spans), &movie::AttachmentRef::span);

    if (report.description.hasOwnDialog) {
        m_document.apply(undoTitle, runOwnDialog({filled, attached.refs}, script), selection);
    } else if (report.description.parameters.empty()) {
        if (m_document.apply(undoTitle, filled, selection) && !news.isEmpty())
            emit m_document.announced(news);
    } else {
        const QString name = views::memberTitle(filled, script);
        const QString heading = attached.refs.size() == 1
                                    ? name
                                    : tr("%1, for %2 sprites").arg(name, QString::number(attached.refs.size()));
        auto* dialog = new FormDialog(m_document, m_media,
                                      {heading, (views::summaryOf(report.description) + u' ' + news).trimmed(),
                                       undoTitle, report.subject(filled), filled, selection},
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
