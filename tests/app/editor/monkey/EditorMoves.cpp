#include "model/media/Conversions.h"
#include "model/movie/cast/LanguageEdits.h"
#include "tests/app/editor/monkey/Monkey.h"
#include "tests/app/editor/monkey/StillWorld.h"
#include "tests/support/MenuCommands.h"
#include "views/cast/CastView.h"
#include "views/debugger/DebugSession.h"
#include "views/debugger/DebuggerView.h"
#include "views/inspector/Inspector.h"
#include "views/library/LibraryView.h"
#include "views/paint/PaintView.h"
#include "views/script/ScriptView.h"

#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>

namespace footlight::tests {

void Monkey::moveInEditor()
{
    if (m_haunt && m_haunt->isVisible() && below(12) > 0) {
        const int way = below(10);
        if (way == 0)
            return trigger(m_editor->findChild<QAction*>(oneOf(std::array{"undo", "play", "delete"})));
        return way == 1 ? strikeAnyKey() : workControlIn(*m_haunt);
    }
    m_haunt.clear();
    const int choice = below(45) - 5;
    if (choice == -5) {
        settleInLanguages();
    } else if (choice == -4) {
        settleInDebugger();
    } else if (choice < 0) {
        QList<QAction*> asking = enabledCommandsIn(*m_editor->menuBar());
        asking.removeIf([](const QAction* each) { return !each->text().endsWith(u'…'); });
        trigger(oneOf(asking));
        m_haunt = openDialog();
    } else if (choice < 4) {
        constexpr std::array usual{"play", "play", "stop",  "stop", "stop",      "undo",      "undo",       "undo",
                                   "redo", "copy", "paste", "save", "make-clip", "edit-clip", "leave-clip", "tile-map"};
        trigger(m_editor->findChild<QAction*>(oneOf(usual)));
    } else if (choice < 11) {
        // The many examples would keep every movie young.
        const QList<QAction*> all = enabledCommandsIn(*m_editor->menuBar());
        QAction* command = oneOf(all);
        const bool isInFileMenu = enabledCommandsIn(*m_editor->findChild<QMenu*>("fileMenu")).contains(command);
        trigger(isInFileMenu && command->objectName().isEmpty() ? oneOf(all) : command);
    } else if (choice < 13) {
        trigger(oneOf(panels().tools->toolActions()));
        for (int stroke = below(4); stroke >= 0 && !obstacle(); --stroke)
            workCanvas(true);
    } else if (choice < 20) {
        workCanvas(choice < 17);
    } else if (choice < 25) {
        app::Workspace::reveal(panels().inspector);
        workControlIn(*panels().inspector);
    } else if (choice < 30) {
        workControlIn(*m_editor);
    } else if (choice < 32) {
        chooseHaunt();
    } else if (choice < 35) {
        dropSomething();
    } else if (choice < 37) {
        strikeAnyKey();
    } else if (choice < 38) {
        const movie::Movie& movie = m_editor->document().movie();
        m_note("select");
        if (const auto members = movie.members(); !members.empty() && below(2) == 0)
            m_editor->document().select({.members = {oneOf(members)->id}});
        else if (const auto& items = panels().stage->scene().picture().items; !items.empty())
            if (const movie::Span* span = movie.score().spanAt(oneOf(items).channel, m_editor->document().frame()))
                m_editor->document().select({.spans = {span->id}});
    } else if (choice < 39) {
        arrangeWindow();
    } else {
        m_note("wait");
        for (const int milliseconds : {40, 40, 120, 300, 800, 3000}) {
            still::letPass(std::chrono::milliseconds(milliseconds));
            m_desktop.settle();
        }
    }
}

QDialog* Monkey::openDialog() const
{
    QList<QDialog*> open = m_editor->findChildren<QDialog*>();
    open.removeIf([](const QDialog* each) { return !each->isVisible() || each->isModal(); });
    return open.isEmpty() ? nullptr : open.back();
}

QDockWidget* Monkey::anyDock()
{
    QList<QDockWidget*> docks = m_editor->findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly);
    std::ranges::sort(docks, {}, &QObject::objectName);
    return oneOf(docks);
}

void Monkey::chooseHaunt()
{
    const int choice = below(6);
    std::vector<const movie::Member*> members = m_editor->document().movie().members();
    std::erase_if(members,
                  [&](const movie::Member* each) { return choice < 2 ? !each->as<movie::Bitmap>() : !each->script; });
    m_note(QString("settle in %1").arg(choice));
    if (QDialog* dialog = openDialog(); dialog && choice % 2 == 0) {
        answer(*dialog);
    } else if (choice < 2 && !members.empty()) {
        m_editor->workspace().showPaint(oneOf(members)->id);
        m_haunt = panels().paint;
    } else if (choice == 3 && !members.empty()) {
        m_editor->workspace().showScript(oneOf(members)->id);
        m_haunt = panels().script;
    } else {
        m_haunt = anyDock()->widget();
        app::Workspace::reveal(m_haunt);
    }
}

void Monkey::settleInLanguages()
{
    views::Document& document = m_editor->document();
    m_note("settle in the languages");
    if (document.settle().settings().languages.empty())
        document.apply("Add Language", movie::addLanguage(document.movie(), "Español", "English"));
    trigger(m_editor->findChild<QAction*>("languages"));
    m_haunt = openDialog();
}

void Monkey::settleInDebugger()
{
    m_note("settle in the debugger");
    for (const movie::Member* member : m_editor->document().settle().members()) {
        if (member->script)
            panels().debugger->session().toggleBreakpoint(member->id, 1 + below(30));
    }
    trigger(m_editor->findChild<QAction*>("play"));
    m_haunt = panels().debugger;
    app::Workspace::reveal(m_haunt);
}

void Monkey::trigger(QAction* command)
{
    m_note("command " + (command->objectName().isEmpty() ? command->text() : command->objectName()));
    if (command->isEnabled())
        command->trigger();
}

Spot Monkey::anySpot(bool isOnStage)
{
    if (!isOnStage) {
        QWidget* viewport = panels().score->viewport();
        const QPoint anywhere{below(viewport->width()), below(viewport->height())};
        const QRect cell = panels().score->grid().cellsRect({topChannel + below(16), 1 + below(40)}, 1);
        return {viewport, viewport->rect().contains(cell) && below(4) > 0 ? cell.center() : anywhere};
    }
    const views::StageScene& scene = panels().stage->scene();
    Point place{below(scene.picture().size.width), below(scene.picture().size.height)};
    if (const auto& items = scene.picture().items; !items.empty() && below(4) > 0) {
        // Handles are at the corners and the middles of the sides, and the newest sprite is likely to be the last.
        const Rect rect = (below(3) == 0 ? items.back() : oneOf(items)).bounds();
        const Point halves = below(2) == 0 ? Point{1, 1} : Point{below(3), below(3)};
        place = rect.topLeft() + Point{rect.width() / 2 * halves.x, rect.height() / 2 * halves.y};
    }
    QWidget* viewport = panels().stage->viewport();
    const QPoint anywhere{below(viewport->width()), below(viewport->height())};
    const QPoint position = scene.toView().map(media::toQt(place));
    return {viewport, viewport->rect().contains(position) ? position : anywhere};
}

void Monkey::workCanvas(bool isOnStage)
{
    if (!isOnStage)
        app::Workspace::reveal(panels().score);
    else if (!obstacle() && (!panels().stage->isVisible() || below(8) == 0))
        m_editor->workspace().showStage();
    m_desktop.settle();
    const Spot from = anySpot(isOnStage);
    const Spot to = anySpot(isOnStage);
    point(*from.viewport, from.position, to.position);
}

void Monkey::dropSomething()
{
    const std::vector<const movie::Member*> members = m_editor->document().movie().members();
    views::DragData data;
    QStringList names;
    const int source = below(5);
    for (int count = below(4) == 0 ? 3 : 1; count > 0; --count) {
        if (source == 0 && !members.empty()) {
            const movie::Member* member = oneOf(members);
            if (std::ranges::count(data.members, member->id) == 0)
                data.members.push_back(member->id);
            names.append(QString::fromStdString(member->name));
        } else {
            QStringList& paths = source == 1 ? data.files : data.libraryItems;
            paths.append(oneOf(source == 1 ? m_props.files : m_props.libraryItems));
            names.append(QFileInfo(paths.back()).fileName());
        }
    }
    Spot spot = anySpot(below(3) > 0);
    if (below(5) == 0) {
        QWidget* panel = oneOf(std::array<QWidget*, 3>{panels().cast, panels().library, panels().inspector});
        spot = {panel, {below(panel->width()), below(panel->height())}};
    }
    m_note("drop " + names.join(", ") + " on " + nameOf(*spot.viewport));
    m_hand.release();
    if (!obstacle() && spot.viewport->isVisible())
        TestEditor::drop(data, spot, below(5) == 0 ? Qt::AltModifier : Qt::NoModifier);
}

void Monkey::arrangeWindow()
{
    QDockWidget* dock = anyDock();
    QDockWidget* other = anyDock();
    const int choice = below(7);
    m_note(QString("arrange %1 %2").arg(choice).arg(dock->objectName()));
    m_hand.release();
    if (choice == 0) {
        dock->setFloating(!dock->isFloating());
        dock->show();
    } else if (choice == 1) {
        dock->setFloating(false);
        m_editor->addDockWidget(static_cast<Qt::DockWidgetArea>(1 << below(4)), dock);
    } else if (choice == 2) {
        if (dock != other && !dock->isFloating() && !other->isFloating())
            m_editor->tabifyDockWidget(other, dock);
    } else if (choice == 3) {
        if (!dock->isFloating())
            m_editor->resizeDocks({dock}, {below(700) + 1}, below(2) == 0 ? Qt::Horizontal : Qt::Vertical);
    } else if (choice == 4) {
        m_editor->resize(oneOf(std::array{QSize(1366, 768), QSize(1500, 920), QSize(800, 560)}));
    } else {
        m_editor->setWindowState(oneOf(std::array{Qt::WindowNoState, Qt::WindowMaximized, Qt::WindowFullScreen}));
    }
}

} // namespace footlight::tests
