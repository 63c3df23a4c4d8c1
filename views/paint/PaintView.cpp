#include "views/paint/PaintView.h"

#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/paint/PaintActions.h"
#include "views/paint/PaintCanvas.h"
#include "views/paint/PaintSession.h"
#include "views/paint/PaintTools.h"
#include "views/paint/PictureEdits.h"

#include <QAbstractSpinBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QToolBar>

namespace footlight::views {

PaintView::PaintView(Document& document, media::MediaCache& media, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_session(new PaintSession(document, media, this))
    , m_tools(new PaintTools(this))
    , m_canvas(new PaintCanvas(*m_session, *m_tools, this))
    , m_splitter(new QSplitter(this))
    , m_name(new QLineEdit(this))
    , m_size(new QLabel(this))
    , m_notice(wrappingLabel("paintNotice", this))
    , m_invitation(new QWidget(m_canvas))
{
    setObjectName("paintView");
    setFocusProxy(m_canvas);
    auto* bar = new QToolBar(this);
    bar->setAccessibleName(tr("Picture commands"));
    bar->setIconSize({18, 18});
    m_actions = new PaintActions(document, *this, bar, m_name);
    bar->addWidget(m_size);
    layOut(bar);

    connect(m_actions, &PaintActions::canvasSizeRequested, this, &PaintView::canvasSizeRequested);
    connect(m_actions, &PaintActions::showsStageChanged, this, [this] {
        if (QWidget* stage = m_splitter->widget(1))
            showBeside(stage);
    });
    connect(m_session, &PaintSession::changed, this, &PaintView::showSession);
    connect(m_name, &QLineEdit::editingFinished, this, &PaintView::commitName);
    connect(m_name, &QLineEdit::returnPressed, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(&document, &Document::typingMustFinish, this, &PaintView::commitName);
    m_name->installEventFilter(this);
    for (auto* box : findChildren<QAbstractSpinBox*>())
        box->installEventFilter(this);
    emit m_session->changed();
}

PaintView::~PaintView()
{
    stopHearingChildren(*this);
}

QMenu* PaintView::menu() const
{
    return m_actions->menu();
}

QList<QAction*> PaintView::editActions() const
{
    return m_actions->editActions();
}

void PaintView::duplicatePicture()
{
    m_document.finishTyping();
    const movie::Member original = *m_session->member();
    addAndOpen(tr("Duplicate Picture"), original, QString::fromStdString(original.name));
}

void PaintView::addBlankPicture()
{
    m_document.finishTyping();
    m_session->cancel();
    Artwork blank{.image = clearImage({200, 200})};
    // The next pose of a figure takes after the last. After a backdrop, a figure would get a box as big as the stage.
    const QSize size = m_session->art().image.size();
    const Size stage = m_document.movie().settings().stageSize;
    if (m_session->canPaint() && (size.width() < stage.width || size.height() < stage.height))
        blank = {.image = clearImage(size), .chosenRegPoint = m_session->art().chosenRegPoint};
    addAndOpen(tr("New Picture"), withPixelsStored({.content = movie::Bitmap()}, blank), tr("Picture"));
}

void PaintView::showBeside(QWidget* stage)
{
    if (stage->parentWidget() != m_splitter) {
        m_splitter->addWidget(stage);
        m_splitter->setSizes({6000, 4000});
    }
    stage->setVisible(m_actions->showsStage());
}

bool PaintView::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (QAction* command = m_actions->commandFor(*static_cast<QKeyEvent*>(event))) {
            if (event->type() == QEvent::KeyPress && command->isEnabled() && !m_session->isInGesture())
                command->trigger();
            event->accept();
            return true;
        }
        break;
    case QEvent::Show:
    case QEvent::Hide:
        if (!event->spontaneous()) {
            m_session->setAwake(event->type() == QEvent::Show);
            emit shownChanged();
        }
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

bool PaintView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && isUndoOrRedo(*static_cast<QKeyEvent*>(event)))
        return true;
    return QWidget::eventFilter(watched, event);
}

void PaintView::layOut(QToolBar* bar)
{
    m_name->setObjectName("paintName");
    m_name->setAccessibleName(tr("Picture’s name"));
    m_name->setPlaceholderText(tr("Name"));
    m_name->setMaximumWidth(fontMetrics().averageCharWidth() * 20);
    m_size->setForegroundRole(QPalette::PlaceholderText);
    m_size->setContentsMargins(6, 0, 6, 0);
    m_notice->setContentsMargins(8, 3, 8, 3);
    QPalette cautious;
    cautious.setColor(QPalette::WindowText, warningColor);
    m_notice->setPalette(cautious);

    QLabel* words = noteLabel("paintInvitation", m_invitation);
    words->setText(tr("Drop a picture here to paint on it, or start a new one."));
    words->setAlignment(Qt::AlignCenter);
    auto* start = new QPushButton(icon("add"), tr("New Picture"), m_invitation);
    connect(start, &QPushButton::clicked, this, &PaintView::addBlankPicture);
    auto* invitation = new QVBoxLayout(m_invitation);
    invitation->addStretch();
    invitation->addWidget(words);
    invitation->addWidget(start, 0, Qt::AlignHCenter);
    invitation->addStretch();
    (new QVBoxLayout(m_canvas))->addWidget(m_invitation);

    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_canvas);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(bar, 0, 0, 1, 2);
    grid->addWidget(m_tools->makeToolBox(this), 1, 0, 4, 1);
    grid->addWidget(m_tools->makeSettingsBar(this), 1, 1);
    grid->addWidget(m_splitter, 2, 1);
    grid->addWidget(m_notice, 3, 1);
    grid->addWidget(m_tools->makeColorBar(m_document, m_actions->swapColors(), this), 4, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(1, 1);
}

void PaintView::showSession()
{
    const movie::Member* member = m_session->member();
    const QString name = member ? QString::fromStdString(member->name) : QString();
    m_name->setEnabled(member != nullptr);
    if (m_name->text() != name)
        m_name->setText(name);
    const QSize size = m_session->art().image.size();
    m_size->setText(size.isEmpty() ? QString() : tr("%1 × %2").arg(size.width()).arg(size.height()));
    showOrHide(m_notice, m_session->notice());
    m_invitation->setVisible(!member);
}

void PaintView::addAndOpen(const QString& title, const movie::Member& picture, const QString& name)
{
    const Slot from = m_session->canPaint() ? m_session->member()->slot : Slot{1, 1};
    if (const Result<movie::AddedMember> added = addPicture(m_document.settledMovie(), picture, name, from))
        m_document.apply(title, added->movie, Selection{.members = {added->id}});
    else
        m_document.refuse(added.error());
    m_canvas->setFocus();
}

void PaintView::commitName()
{
    if (!m_name->isModified() || !m_session->member())
        return;
    m_name->setModified(false);
    m_document.apply(tr("Rename Picture"), movie::renameMember(m_document.settledMovie(), m_session->memberId(),
                                                               m_name->text().trimmed().toStdString()));
}

} // namespace footlight::views
