#include "app/editor/ScoreViewCommands.h"

#include "app/editor/Actions.h"
#include "app/editor/MainWindow.h"
#include "app/editor/ScoreEditing.h"
#include "app/editor/Workspace.h"
#include "model/movie/MarkerEdits.h"
#include "views/Icons.h"
#include "views/score/RulerGestures.h"
#include "views/score/ScoreControls.h"
#include "views/score/ScoreView.h"

#include <QCoreApplication>

namespace footlight::app {

namespace {

class ScoreViewCommands {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::ScoreViewCommands)

public:
    static void addMarkerCommands(MainWindow& window, views::ScoreView* score);
    static void addChannelCommands(MainWindow& window, views::ScoreView* score);
    static void addLookCommands(MainWindow& window, views::ScoreView* score);

private:
    static QString freeMarkerName(const movie::Movie& movie);
};

void followScoreDocument(views::Document& document, QObject* owner, const std::function<void()>& update)
{
    QObject::connect(&document, &views::Document::changed, owner, update);
    QObject::connect(&document, &views::Document::frameChanged, owner, update);
    QObject::connect(&document, &views::Document::selectionChanged, owner, update);
    update();
}

QString ScoreViewCommands::freeMarkerName(const movie::Movie& movie)
{
    for (int number = 1;; ++number) {
        if (QString name = tr("Marker %1").arg(number); !movie.markerNamed(name.toStdString()))
            return name;
    }
}

void ScoreViewCommands::addMarkerCommands(MainWindow& window, views::ScoreView* score)
{
    views::Document& document = window.document();
    const auto name = [&document, score] {
        Workspace::reveal(score);
        score->nameMarker(document.frame(), freeMarkerName(document.movie()));
    };
    const auto jump = [&document](auto find) {
        return [&document, find] {
            if (const movie::Marker* marker = find(document.movie(), document.frame()))
                document.setFrame(marker->frame);
        };
    };
    menuNamed(window, "insert")->addSeparator();
    QAction* insert
        = addCommand(menuNamed(window, "insert"), "marker", tr("Mar&ker"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M}, name);

    menuNamed(window, "score")->addSeparator();
    QMenu* menu = menuNamed(window, "score")->addMenu(views::icon("marker"), tr("&Marker and Scene"));
    menuNamed(window, "score")->addMenu(score->controls().markerMenu());
    QAction* add = addCommand(menu, "add-marker", tr("&Add Marker"), {}, name);
    QAction* rename = addCommand(menu, "rename-marker", tr("&Rename Marker"), {}, name);
    QAction* remove = addCommand(menu, "remove-marker", tr("Re&move Marker"), {},
                                 [&document, score] { score->removeMarker(document.frame()); });
    menu->addSeparator();
    const auto scene = [&document] { return movie::sceneAt(document.settle(), document.frame()); };
    QAction* selectScene = addCommand(menu, "select-scene", tr("&Select Scene"), {}, [&document, score, scene] {
        const movie::Period frames = scene();
        Workspace::reveal(score);
        score->setFocus();
        document.select(views::wholeFrames(document.movie(), frames.first, frames.last));
    });
    QAction* duplicateScene = addCommand(menu, "duplicate-scene", tr("&Duplicate Scene"), {},
                                         [&window, scene] { duplicateFrames(window, tr("Duplicate Scene"), scene()); });
    menu->addSeparator();
    QAction* previous = addCommand(menu, "previous-marker", tr("&Previous Marker"), {Qt::CTRL | Qt::Key_Left},
                                   jump(movie::markerBefore));
    QAction* next
        = addCommand(menu, "next-marker", tr("&Next Marker"), {Qt::CTRL | Qt::Key_Right}, jump(movie::markerAfter));
    QObject::connect(score, &views::ScoreView::markerMenuRequested, menu, [menu](QPoint at) { menu->popup(at); });
    followScoreDocument(document, score, [=, &document] {
        const bool isMarked = movie::markerOn(document.movie(), document.frame()) != nullptr;
        insert->setEnabled(!isMarked);
        add->setEnabled(!isMarked);
        rename->setEnabled(isMarked);
        remove->setEnabled(isMarked);
        for (QAction* action : {selectScene, duplicateScene})
            action->setEnabled(document.frame() <= document.movie().lastFrame());
        previous->setEnabled(movie::markerBefore(document.movie(), document.frame()) != nullptr);
        next->setEnabled(movie::markerAfter(document.movie(), document.frame()) != nullptr);
    });
}

void ScoreViewCommands::addChannelCommands(MainWindow& window, views::ScoreView* score)
{
    views::Document& document = window.document();
    QMenu* menu = menuNamed(window, "score")->addMenu(tr("C&hannel"));
    addCommand(menu, "name-channel", tr("&Name Channel"), {}, [score] {
        Workspace::reveal(score);
        score->nameChannel(score->currentChannel());
    });
    const auto addSwitch = [&](views::ChannelSwitch which, const QString& name, const QString& text) {
        QAction* action
            = addCommand(menu, name, text, {}, [score, which] { score->toggle(score->currentChannel(), which); });
        action->setCheckable(true);
        const auto update = [=, &document] {
            const Channel channel = score->currentChannel();
            action->setChecked(document.movie().channelSettings(channel).*views::settingOf(which));
            action->setEnabled(which != views::ChannelSwitch::Solo || isSpriteChannel(channel));
        };
        followScoreDocument(document, score, update);
        QObject::connect(menu, &QMenu::aboutToShow, score, update);
    };
    addSwitch(views::ChannelSwitch::Mute, "mute-channel", tr("&Mute Channel"));
    addSwitch(views::ChannelSwitch::Solo, "solo-channel", tr("&Solo Channel"));
    addSwitch(views::ChannelSwitch::Lock, "lock-channel", tr("&Lock Channel"));
    QObject::connect(score, &views::ScoreView::channelMenuRequested, menu, [menu](QPoint at) { menu->popup(at); });
}

void ScoreViewCommands::addLookCommands(MainWindow& window, views::ScoreView* score)
{
    menuNamed(window, "view")->addSeparator();
    QMenu* menu = menuNamed(window, "view")->addMenu(views::icon("score"), tr("S&core"));
    addCommand(menu, "score-zoom-in", tr("&Wider Frames"), {Qt::CTRL | Qt::ALT | Qt::Key_Equal},
               [score] { score->zoomIn(); });
    addCommand(menu, "score-zoom-out", tr("&Narrower Frames"), {Qt::CTRL | Qt::ALT | Qt::Key_Minus},
               [score] { score->zoomOut(); });
    addCommand(menu, "score-zoom-fit", tr("Zoom to &Fit Whole Movie"), {}, [score] { score->zoomToFit(); });
    menu->addSeparator();
    menu->addAction(score->controls().effectsAction());
    menu->addMenu(score->controls().labelMenu());
}

} // namespace

void addScoreViewCommands(MainWindow& window)
{
    views::ScoreView* score = window.workspace().panels().score;
    ScoreViewCommands::addMarkerCommands(window, score);
    QMenu* menu = menuNamed(window, "score");
    QObject::connect(score, &views::ScoreView::rulerMenuRequested, menu, [menu](QPoint at) { menu->popup(at); });
    ScoreViewCommands::addChannelCommands(window, score);
    ScoreViewCommands::addLookCommands(window, score);
}

} // namespace footlight::app
