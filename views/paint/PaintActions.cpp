#include "views/paint/PaintActions.h"

#include "model/media/ColorProfile.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/paint/PaintCanvas.h"
#include "views/paint/PaintSession.h"
#include "views/paint/PaintTools.h"
#include "views/paint/PaintView.h"
#include "views/paint/PictureEdits.h"

#include <QClipboard>
#include <QColorSpace>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QToolBar>

namespace footlight::views {

namespace {

/// Shows the command's keys in menus and tooltips, but leaves answering them to the Paint window.
void keepKeysToPaint(QAction* action)
{
    action->setShortcutContext(Qt::WidgetShortcut);
    showShortcutInToolTip(*action);
}

} // namespace

PaintActions::PaintActions(Document& document, PaintView& view, QToolBar* bar, QWidget* nameBox)
    : QObject(&view)
    , m_document(document)
    , m_view(view)
    , m_session(&view.session())
    , m_tools(&view.tools())
    , m_menu(new QMenu(tr("&Paint"), &view))
{
    m_menu->setObjectName("paintMenu");
    m_swapColors = addToolCommands();
    addMemberCommands(bar, nameBox);
    addPictureCommands(bar);
    addViewCommands(bar);
    addEditCommands();
}

bool PaintActions::showsStage() const
{
    return m_showsStage->isChecked();
}

QAction* PaintActions::commandFor(const QKeyEvent& event) const
{
    const QKeySequence pressed(QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, Qt::Key(event.key())));
    for (QAction* command : m_commands) {
        if (command->isVisible() && command->shortcuts().contains(pressed))
            return command;
    }
    return nullptr;
}

QAction* PaintActions::addCommand(QMenu* menu, const QString& name, const QString& iconName, const QString& text,
                                  const QList<QKeySequence>& keys, const std::function<void()>& trigger,
                                  const std::function<bool()>& isPossible)
{
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, &m_view);
    action->setObjectName("paint-" + name);
    action->setShortcuts(keys);
    keepKeysToPaint(action);
    connect(action, &QAction::triggered, this, trigger);
    connect(m_session, &PaintSession::changed, action, [this, action, isPossible] {
        action->setEnabled(m_view.isVisible() && (isPossible ? isPossible() : m_session->canPaint()));
    });
    if (menu)
        menu->addAction(action);
    m_commands << action;
    return action;
}

QAction* PaintActions::addToolCommands()
{
    QMenu* menu = m_menu->addMenu(tr("&Tool"));
    for (QAction* tool : m_tools->actions()) {
        tool->setParent(&m_view);
        keepKeysToPaint(tool);
        menu->addAction(tool);
        m_commands << tool;
    }
    menu->addSeparator();
    addCommand(menu, "larger", {}, tr("Larger Si&ze"), {Qt::Key_BracketRight}, [this] { m_tools->stepSize(1); });
    addCommand(menu, "smaller", {}, tr("&Smaller Size"), {Qt::Key_BracketLeft}, [this] { m_tools->stepSize(-1); });
    return addCommand(menu, "swap-colors", "paint-swap", tr("S&wap Colors"), {Qt::Key_X},
                      [this] { m_tools->swapColors(); });
}

void PaintActions::addMemberCommands(QToolBar* bar, QWidget* nameBox)
{
    const auto addStep = [&](int direction, const char* name, const char* iconName, const QString& text, Qt::Key key) {
        const auto neighbor
            = [this, direction] { return neighboringPicture(m_session->movie(), m_session->memberId(), direction); };
        const auto step = [this, neighbor] {
            const MemberId next = neighbor();
            m_document.select({.members = {next}});
            m_session->open(next);
        };
        bar->addAction(addCommand(m_menu, name, iconName, text, {key}, step,
                                  [neighbor] { return static_cast<bool>(neighbor()); }));
    };
    m_menu->addSeparator();
    addStep(-1, "previous", "paint-previous", tr("&Previous Picture"), Qt::Key_PageUp);
    addStep(1, "next", "paint-next", tr("&Next Picture"), Qt::Key_PageDown);
    bar->addWidget(nameBox);
    bar->addAction(addCommand(
        nullptr, "new", "add", tr("New Picture"), {}, [this] { m_view.addBlankPicture(); }, [] { return true; }));
    bar->addAction(addCommand(m_menu, "duplicate", "duplicate", tr("&Duplicate Picture"), {Qt::Key_D},
                              [this] { m_view.duplicatePicture(); }));
}

void PaintActions::addPictureCommands(QToolBar* bar)
{
    m_menu->addSeparator();
    bar->addSeparator();
    const auto addTurn = [this](Turn turn, const QString& name, const QString& text, const QKeySequence& key) {
        const QString title = QString(text).remove(u'&');
        return addCommand(m_menu, name, "paint-" + name, text, {key},
                          [this, turn, title] { m_session->apply(title, turned(m_session->art(), turn)); });
    };
    bar->addAction(addTurn(Turn::FlipHorizontal, "flip-h", tr("Flip Pixels &Horizontally"), Qt::SHIFT | Qt::Key_H));
    bar->addAction(addTurn(Turn::FlipVertical, "flip-v", tr("Flip Pixels &Vertically"), Qt::SHIFT | Qt::Key_V));
    addTurn(Turn::Left, "rotate-left", tr("Rotate Pixels &Left"), Qt::SHIFT | Qt::Key_L);
    bar->addAction(addTurn(Turn::Right, "rotate-right", tr("Rotate Pixels &Right"), Qt::SHIFT | Qt::Key_R));
    m_menu->addSeparator();
    bar->addAction(addCommand(m_menu, "canvas-size", "paint-canvas-size", tr("&Canvas Size…"), {},
                              [this] { emit canvasSizeRequested(); }));
    bar->addAction(addCommand(m_menu, "trim", "paint-trim", tr("Tri&m Transparent Margins"), {},
                              [this] { m_session->apply(tr("Trim"), trimmed(m_session->art())); }));
    addCommand(
        m_menu, "center-reg-point", {}, tr("C&enter Registration Point"), {},
        [this] { m_session->apply(tr("Center Registration Point"), Artwork{.image = m_session->art().image}); },
        [this] { return m_session->canPaint() && m_session->art().chosenRegPoint; });
}

void PaintActions::addViewCommands(QToolBar* bar)
{
    m_menu->addSeparator();
    bar->addSeparator();
    const auto addSwitch = [this](const QString& name, const QString& iconName, const QString& text,
                                  const QList<QKeySequence>& keys, bool isOn) {
        QAction* action = addCommand(m_menu, name, iconName, text, keys, [] {}, [] { return true; });
        action->setCheckable(true);
        action->setChecked(isOn);
        action->setIconVisibleInMenu(false);
        return action;
    };
    QAction* previous
        = addSwitch("onion-previous", "paint-onion-previous", tr("&Onion Skin of Previous"), {Qt::Key_Comma}, false);
    QAction* next = addSwitch("onion-next", "paint-onion-next", tr("Onion Skin of Ne&xt"), {Qt::Key_Period}, false);
    QAction* grid = addSwitch("grid", {}, tr("Pixel &Grid"), {}, true);
    m_showsStage = addSwitch("stage-beside", "paint-stage-beside", tr("&Stage Beside Picture"), {}, true);
    for (QAction* onion : {previous, next}) {
        connect(onion, &QAction::toggled, this,
                [this, previous, next] { m_view.canvas().setOnionSkin(previous->isChecked(), next->isChecked()); });
    }
    connect(grid, &QAction::toggled, &m_view.canvas(), &PaintCanvas::setShowsGrid);
    connect(m_showsStage, &QAction::toggled, this, &PaintActions::showsStageChanged);
    bar->addActions({previous, next, m_showsStage});
}

void PaintActions::addEditCommands()
{
    const auto hasSelection = [this] { return !m_session->art().selection.isEmpty(); };
    const auto remove
        = [this](const QString& title) { m_session->apply(title, withoutSelectedPixels(m_session->art())); };
    const auto cut = [this, remove] {
        copy();
        remove(tr("Cut Pixels"));
    };
    m_editActions = {
        addCommand(nullptr, "cut", "cut", tr("Cu&t"), {QKeySequence::Cut}, cut, hasSelection),
        addCommand(
            nullptr, "copy", "copy", tr("&Copy"), {QKeySequence::Copy}, [this] { copy(); }, hasSelection),
        addCommand(nullptr, "paste", "paste", tr("&Paste"), {QKeySequence::Paste}, [this] { paste(); }),
        addCommand(
            nullptr, "delete", "delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace},
            [remove] { remove(tr("Delete Pixels")); }, hasSelection),
        addCommand(nullptr, "select-all", {}, tr("Select &All"), {QKeySequence::SelectAll},
                   [this] {
                       m_tools->actions().at(static_cast<int>(PaintTool::Marquee))->trigger();
                       m_session->select(PaintSelection::of(m_session->art().image.rect()));
                   }),
    };
    for (QAction* action : m_editActions)
        action->setVisible(false);
}

void PaintActions::copy()
{
    const Artwork& art = m_session->art();
    m_copied = selectedPixels(art);
    m_copiedFrom = art.selection.bounds().topLeft() - art.regPoint();
    QGuiApplication::clipboard()->setImage(m_copied);
}

void PaintActions::paste()
{
    const QImage offered = QGuiApplication::clipboard()->image();
    const QImage pixels = media::toSrgb(offered, {.profile = offered.colorSpace().iccProfile()});
    if (pixels.isNull()) {
        m_document.refuse(tr("The clipboard holds no pixels to paste."));
        return;
    }
    m_tools->actions().at(static_cast<int>(PaintTool::Marquee))->trigger();
    const Artwork& art = m_session->art();
    const QPoint corner
        = pixels == m_copied ? art.regPoint() + m_copiedFrom : art.image.rect().center() - pixels.rect().center();
    m_session->apply(tr("Paste Pixels"), withPasted(art, pixels, corner));
}

} // namespace footlight::views
