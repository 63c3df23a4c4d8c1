#include "dialogs/FormDialog.h"

#include "dialogs/StageLoan.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/form/PropertyForm.h"
#include "views/form/StageLink.h"
#include "views/inspector/Inspector.h"

#include <QDialogButtonBox>
#include <QEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QVBoxLayout>

#include <numeric>

namespace footlight::dialogs {

FormDialog::FormDialog(views::Document& document, media::MediaCache& media, Setup setup, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_subject(std::move(setup.subject))
    , m_undoTitle(setup.undoTitle)
    , m_form(new views::PropertyForm({document, media}, this))
    , m_problem(views::problemLabel(QStringLiteral("dialogProblem"), this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    document.beginGesture();
    if (setup.movie)
        document.preview(*setup.movie, setup.selection);
    m_form->setFields(m_subject.read(document.movie()));
    layOut(setup);

    connect(m_form, &views::PropertyForm::edited, this, &FormDialog::edit);
    connect(&document, &views::Document::typingMustFinish, m_form, &views::PropertyForm::finishTyping);
    connect(&document, &views::Document::gestureCancelled, this, [this] {
        if (std::exchange(m_ownsGesture, false))
            reject();
    });
}

void FormDialog::layOut(const Setup& setup)
{
    QLabel* heading = views::wrappingLabel(QStringLiteral("dialogHeading"), this);
    heading->setText(setup.heading);
    views::embolden(heading);
    QLabel* note = views::noteLabel(QStringLiteral("dialogNote"), this);
    views::showOrHide(note, setup.note);
    for (QLabel* label : {heading, note, m_problem})
        label->setContentsMargins(views::PropertyForm::indent, 0, 0, 0);

    auto* content = new QWidget(this);
    auto* rows = new QVBoxLayout(content);
    rows->setContentsMargins({});
    rows->addWidget(heading);
    rows->addWidget(note);
    rows->addSpacing(6);
    rows->addWidget(m_form);
    rows->addStretch(1);
    m_scroller = views::scrollingColumn(content, this);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    QPushButton* reset = buttons->addButton(tr("Reset All"), QDialogButtonBox::ResetRole);
    reset->setObjectName(QStringLiteral("resetAll"));
    reset->setAutoDefault(false);
    reset->setEnabled(m_form->canReset());
    connect(reset, &QPushButton::clicked, m_form, &views::PropertyForm::resetAll);
    connect(m_form, &views::PropertyForm::fieldsChanged, reset,
            [this, reset] { reset->setEnabled(m_form->canReset()); });
    // A choice may bring out more rows. Their layouts must settle before they can be measured.
    connect(
        m_form, &views::PropertyForm::fieldsChanged, this, [this] { resize(size().expandedTo(sizeAtWidth(width()))); },
        Qt::QueuedConnection);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_scroller, 1);
    column->addWidget(m_problem);
    column->addWidget(buttons);
}

void FormDialog::openBesideStage(const std::vector<movie::AttachmentRef>& attachments)
{
    views::StageLink* link = views::StageLink::of(m_document);
    const auto isPlace = [](const views::Field& field) { return field.place != nullptr; };
    if (link && std::ranges::any_of(m_subject.read(m_document.movie()), isPlace)) {
        m_loan = new StageLoan(*this, *link, attachments);
        connect(&m_document, &views::Document::changed, this, [this] {
            if (m_ownsGesture && m_document.isInGesture())
                m_form->setFields(m_subject.read(m_document.movie()));
        });
    }
    if (link && !link->areaOf({}).isEmpty()) {
        QList<QRect> needed{link->areaOf(m_document.selection().spans)};
        if (const auto* inspector = parentWidget()->window()->findChild<views::Inspector*>();
            inspector && inspector->isVisible())
            needed << QRect(inspector->mapToGlobal(QPoint()), inspector->size());
        placeBeside(link->areaOf({}), needed);
    }
    if (m_loan) {
        show();
        activateWindow();
    } else {
        open();
    }
}

void FormDialog::placeBeside(const QRect& area, const QList<QRect>& needed)
{
    constexpr int gap = 16;
    constexpr int titleBar = 32;
    ensurePolished();
    const QScreen* shownOn = QGuiApplication::screenAt(area.center());
    const QRect room = (shownOn ? shownOn : screen())->availableGeometry().adjusted(2, 0, -2, -titleBar);
    const int narrowest = fontMetrics().averageCharWidth() * 54;
    const auto fitted = [&](int width) { return sizeAtWidth(std::clamp(width, narrowest, sizeHint().width())); };
    const QSize right = fitted(room.right() - area.right() - gap);
    const QSize left = fitted(area.left() - room.left() - gap);
    std::array spots{QRect({area.right() + gap, area.top()}, right),
                     QRect({area.left() - gap - left.width(), area.top()}, left),
                     QRect({area.center().x() - sizeHint().width() / 2, area.bottom() + gap}, sizeHint())};
    for (QRect& spot : spots) {
        spot.moveBottomRight({std::min(spot.right(), room.right()), std::min(spot.bottom(), room.bottom())});
        spot.moveTopLeft({std::max(spot.left(), room.left()), std::max(spot.top(), room.top())});
    }
    const QRect best = std::ranges::min(spots, {}, [&](const QRect& spot) {
        const auto hidden = [&](const QRect& part) { return qint64{(spot & part).width()} * (spot & part).height(); };
        return std::pair(std::transform_reduce(needed.begin(), needed.end(), qint64{0}, std::plus(), hidden),
                         hidden(area));
    });
    resize(best.size());
    move(best.topLeft());
}

QSize FormDialog::sizeHint() const
{
    return sizeAtWidth(fontMetrics().averageCharWidth() * 80);
}

QSize FormDialog::sizeAtWidth(int width) const
{
    // A scroll area asks for a size of its own, whatever it holds.
    const QMargins margins = layout()->contentsMargins();
    const int content = m_scroller->widget()->heightForWidth(width - margins.left() - margins.right());
    const int frame = QDialog::sizeHint().height() - m_scroller->sizeHint().height();
    return {width, std::min(content + frame + fontMetrics().height(), screen()->availableSize().height() * 3 / 4)};
}

bool FormDialog::event(QEvent* event)
{
    const bool result = QDialog::event(event);
    // Only a widget in an active window is told that it has the focus.
    if (event->type() == QEvent::WindowActivate && !std::exchange(m_hasBeenActive, true)) {
        if (QWidget* focus = focusWidget())
            focus->clearFocus();
        m_form->focusFirstField();
    }
    return result;
}

void FormDialog::edit(const std::vector<views::Change>& changes)
{
    if (!m_ownsGesture)
        return;
    const Result<movie::Movie> edited = m_subject.write(m_document.movie(), changes);
    views::showOrHide(m_problem, edited ? QString() : QString::fromStdString(edited.error().message));
    m_hasUnseenRefusal = !edited;
    m_document.preview(edited);
    m_form->setFields(m_subject.read(m_document.movie()));
}

void FormDialog::done(int result)
{
    if (result == Accepted && !m_form->finishTyping())
        return;
    // The Enter that entered a refused value must not also close the dialog before the reason can be read.
    if (result == Accepted && std::exchange(m_hasUnseenRefusal, false))
        return;
    delete std::exchange(m_loan, nullptr);
    if (std::exchange(m_ownsGesture, false)) {
        const std::vector<Color> swatches = m_document.movie().settings().swatches;
        if (result == Accepted)
            m_document.commitGesture(m_undoTitle);
        else
            m_document.cancelGesture();
        // They are the movie's, and no part of what was cancelled.
        if (movie::Settings settings = m_document.movie().settings();
            std::exchange(settings.swatches, swatches) != swatches)
            m_document.apply(tr("Change Swatches"), m_document.movie().withSettings(std::move(settings)));
    }
    QDialog::done(result);
}

} // namespace footlight::dialogs
