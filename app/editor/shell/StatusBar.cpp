#include "app/editor/shell/StatusBar.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/files/FileCommands.h"
#include "app/editor/workspace/Workspace.h"
#include "views/common/Icons.h"
#include "views/document/Document.h"
#include "views/messages/MessageView.h"
#include "views/paint/PaintCanvas.h"
#include "views/paint/PaintTools.h"
#include "views/paint/PaintView.h"
#include "views/preview/PreviewPlayer.h"
#include "views/problems/ProblemsView.h"
#include "views/script/ScriptView.h"
#include "views/stage/StageView.h"
#include "views/stage/ToolPalette.h"

#include <QDockWidget>
#include <QLabel>
#include <QToolButton>

namespace footlight::app {

StatusBar::StatusBar(ActionRegistry& actions, views::Document& document, player::PreviewPlayer& player,
                     FileCommands& files, Workspace& workspace)
{
    constexpr int readingTime = 8000;
    setSizeGripEnabled(false);
    addAdvice(player, workspace);
    addPointerPlace(workspace);
    addProblemCount(workspace);
    addMessageButton(document, player, workspace);
    addZoom(actions, workspace);
    for (const auto signal : {&views::Document::refused, &views::Document::announced})
        connect(&document, signal, this,
                [this](const QString& reason) { showMessage(reason.simplified(), readingTime); });
    connect(&files, &FileCommands::announced, this,
            [this](const QString& news) { showMessage(news.simplified(), readingTime); });
    connect(&files, &FileCommands::saved, this,
            [this, &files] { showMessage(tr("Saved “%1”.").arg(files.path()), readingTime / 2); });
}

void StatusBar::addAdvice(player::PreviewPlayer& player, Workspace& workspace)
{
    auto* advice = new QLabel(this);
    advice->setObjectName("advice");
    advice->setForegroundRole(QPalette::PlaceholderText);
    advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    advice->setIndent(6);
    addWidget(advice, 1);
    const views::ToolPalette* tools = workspace.panels().tools;
    const views::PaintView* paint = workspace.panels().paint;
    const views::ScriptView* script = workspace.panels().script;
    const auto advise = [advice, tools, paint, script, &player] {
        if (paint->isVisible())
            advice->setText(paint->tools().actions().at(static_cast<int>(paint->tools().tool()))->statusTip());
        else if (player.state() == player::Player::State::Stopped && script->isVisible())
            advice->setText(tr("Ctrl+Space completes a name. Click beside a line to make the movie pause there."));
        else if (player.state() == player::Player::State::Stopped)
            advice->setText(tools->toolActions().at(static_cast<int>(tools->tool()))->statusTip());
        else if (player.state() == player::Player::State::Paused)
            advice->setText(tr("The movie is paused. Press Play to go on, or Stop to edit it."));
        else
            advice->setText(tr("Clicks and keys on the stage go to the movie. Press Stop to edit it."));
    };
    connect(tools, &views::ToolPalette::toolChanged, this, advise);
    connect(tools, &views::ToolPalette::toolWithdrawn, this, advise);
    connect(&paint->tools(), &views::PaintTools::toolChanged, this, advise);
    connect(&workspace, &Workspace::pageChanged, this, advise);
    connect(&player, &player::Player::stateChanged, this, advise);
    advise();
}

void StatusBar::addPointerPlace(Workspace& workspace)
{
    auto* place = new QLabel(this);
    place->setObjectName("pointerPlace");
    place->setAccessibleName(tr("Pointer’s place"));
    place->setForegroundRole(QPalette::PlaceholderText);
    const QString pattern = tr("X %1   Y %2");
    place->setMinimumWidth(fontMetrics().horizontalAdvance(pattern.arg(-8888).arg(-8888)));
    addPermanentWidget(place);
    const views::StageView* stage = workspace.panels().stage;
    const views::PaintCanvas* picture = &workspace.panels().paint->canvas();
    const auto showPlace = [place, pattern](QPoint point) { place->setText(pattern.arg(point.x()).arg(point.y())); };
    connect(picture, &views::PaintCanvas::pointerMoved, place, showPlace);
    connect(picture, &views::PaintCanvas::pointerLeft, place, &QLabel::clear);
    connect(stage, &views::StageView::pointerMoved, place, showPlace);
    connect(stage, &views::StageView::pointerLeft, place, &QLabel::clear);
}

void StatusBar::addProblemCount(Workspace& workspace)
{
    views::ProblemsView* view = workspace.panels().problems;
    auto* action = new QAction(this);
    action->setObjectName("problemCount");
    action->setToolTip(tr("Show or hide the Problems window"));
    addButton(action)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto count = [action, view] {
        const std::size_t number = view->problems().size();
        action->setIcon(view->summaryIcon());
        action->setText(number == 0   ? tr("No problems")
                        : number == 1 ? tr("1 problem")
                                      : tr("%1 problems").arg(number));
    };
    connect(action, &QAction::triggered, view, [view] { Workspace::toggle(view); });
    connect(view, &views::ProblemsView::problemsChanged, this, count);
    count();
}

void StatusBar::addMessageButton(views::Document& document, player::PreviewPlayer& player, Workspace& workspace)
{
    views::MessageView* messages = workspace.panels().messages;
    auto* dock = qobject_cast<QDockWidget*>(messages->parentWidget());
    auto* action = new QAction(views::icon("message"), {}, this);
    action->setObjectName("unseenMessages");
    action->setToolTip(tr("Show or hide the Message window"));
    addButton(action)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto count = [this, action, messages](int more) {
        m_unseenMessages = Workspace::isInFront(messages) ? 0 : m_unseenMessages + more;
        action->setText(m_unseenMessages > 0 ? tr("Message (%1 new)").arg(m_unseenMessages) : tr("Message"));
    };
    connect(action, &QAction::triggered, messages, [messages, &player] {
        Workspace::toggle(messages);
        // A game that is being played keeps the keys.
        if (messages->isVisible() && player.state() != player::Player::State::Playing)
            messages->setFocus();
    });
    connect(dock, &QDockWidget::visibilityChanged, this,
            [this, count](bool isVisible) { count(isVisible ? -m_unseenMessages : 0); });
    connect(&document, &views::Document::wasReset, this, [this, count] { count(-m_unseenMessages); });
    connect(&player, &player::Player::printed, this, [count] { count(1); });
    connect(&player, &player::Player::warned, this, [count] { count(1); });
    connect(&player, &player::Player::failed, this, [count] { count(1); });
    count(0);
}

void StatusBar::addZoom(ActionRegistry& actions, Workspace& workspace)
{
    auto* level = new QLabel(this);
    level->setObjectName("zoomLevel");
    level->setAccessibleName(tr("Zoom"));
    level->setAlignment(Qt::AlignCenter);
    level->setMinimumWidth(fontMetrics().horizontalAdvance("1600%"));
    const Panels& panels = workspace.panels();
    const auto showZoom = [level, &panels] {
        const double zoom
            = panels.paint->isVisible() ? panels.paint->canvas().zoom() : panels.stage->scene().toView().m11();
        level->setText(tr("%1%").arg(qRound(zoom * 100)));
    };
    connect(panels.stage, &views::StageView::zoomChanged, level, showZoom);
    connect(&panels.paint->canvas(), &views::PaintCanvas::zoomChanged, level, showZoom);
    connect(panels.paint, &views::PaintView::shownChanged, level, showZoom);
    addButton(actions.action("zoom-out"));
    addPermanentWidget(level);
    addButton(actions.action("zoom-in"));
    addButton(actions.action("zoom-fit"));
}

QToolButton* StatusBar::addButton(QAction* action)
{
    auto* button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    addPermanentWidget(button);
    return button;
}

} // namespace footlight::app
