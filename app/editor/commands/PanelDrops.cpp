#include "app/editor/commands/PanelDrops.h"

#include "app/editor/workspace/Workspace.h"
#include "model/media/Import.h"
#include "views/document/Document.h"
#include "views/drops/Drops.h"
#include "views/inspector/Inspector.h"
#include "views/paint/PaintView.h"
#include "views/script/ScriptView.h"
#include "views/stage/StageView.h"

#include <QCoreApplication>
#include <QDropEvent>

namespace footlight::app {

namespace {

/// Makes a panel take one thing of one type.
class PanelDrop final : public QObject {
public:
    using Taker = std::function<void(const views::DragData&)>;

    PanelDrop(QWidget* panel, const views::Document& document, MemberType type, Taker take)
        : QObject(panel)
        , m_document(document)
        , m_type(type)
        , m_take(std::move(take))
    {
        panel->setAcceptDrops(true);
        panel->installEventFilter(this);
    }

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const views::DragData data = views::DragData::fromMimeData(*drop->mimeData());
        if (!isWanted(data))
            return false;
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop)
            m_take(data);
        return true;
    }

private:
    bool isWanted(const views::DragData& data) const
    {
        const QStringList paths = data.libraryItems + data.files;
        if (paths.size() + std::ssize(data.members) != 1)
            return false;
        if (!paths.isEmpty())
            return media::likelyType(paths.front()) == m_type;
        const movie::Member* member = m_document.movie().member(data.members.front());
        return member && member->type() == m_type;
    }

    const views::Document& m_document;
    MemberType m_type;
    Taker m_take;
};

/// The dropped thing as a member of the movie, or none once the reason has been told.
MemberId castDropped(views::Document& document, views::Drops& drops, const views::DragData& data)
{
    document.finishTyping();
    const views::DropImport imported = views::bringIntoMovie(document.settledMovie(), data);
    if (!imported.problems.isEmpty())
        emit drops.importFailed(imported.problems);
    if (imported.members.empty())
        return {};
    document.apply(QCoreApplication::translate("footlight::app::PanelDrops", "Add to Cast"), imported.movie);
    return imported.members.front();
}

} // namespace

void addPanelDrops(views::Document& document, views::Drops& drops, Workspace& workspace)
{
    const Panels& panels = workspace.panels();
    new PanelDrop(panels.script, document, MemberType::Script, [&](const views::DragData& data) {
        if (const MemberId script = castDropped(document, drops, data))
            workspace.showScript(script);
    });
    new PanelDrop(panels.paint, document, MemberType::Bitmap, [&](const views::DragData& data) {
        if (const MemberId picture = castDropped(document, drops, data))
            workspace.showPaint(picture);
    });
    new PanelDrop(
        panels.inspector, document, MemberType::Script,
        [&drops, stage = panels.stage](const views::DragData& data) { drops.use(data, stage->middleOfView()); });
}

} // namespace footlight::app
