#include "views/stage/TilePalette.h"

#include "model/movie/cast/TileEdits.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/form/PropertySheet.h"
#include "views/stage/TileChooser.h"
#include "views/stage/TileMeanings.h"
#include "views/stage/ToolPalette.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace footlight::views {

TilePalette::TilePalette(Document& document, media::MediaCache& media, ToolPalette& tools, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_media(media)
    , m_tools(tools)
    , m_chooser(new TileChooser(this))
    , m_note(noteLabel(QStringLiteral("tileNote"), this))
    , m_meaning(new PropertySheet(document, media, this))
{
    setObjectName(QStringLiteral("tilePalette"));
    setAccessibleName(tr("Tiles"));
    auto* choices = new QVBoxLayout;
    choices->setContentsMargins(PropertyForm::indent, 0, 0, 0);
    choices->addLayout(makeToolButtons());
    choices->addWidget(m_chooser);
    choices->addWidget(m_note);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(choices);
    column->addWidget(m_meaning);

    connect(m_chooser, &TileChooser::chosen, this, &TilePalette::choose);
    connect(&tools, &ToolPalette::toolChanged, this, &TilePalette::refresh);
    connect(&document, &Document::changed, this, &TilePalette::refresh);
    connect(&document, &Document::selectionChanged, this, &TilePalette::refresh);
    connect(&document, &Document::frameChanged, this, &TilePalette::refresh);
}

QLayout* TilePalette::makeToolButtons()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const Tool tool : {Tool::Select, Tool::TileBrush, Tool::TileRectangle, Tool::TileFill, Tool::TileEraser}) {
        auto* button = new QToolButton(this);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setIconSize({20, 20});
        button->setDefaultAction(m_tools.toolActions().at(static_cast<int>(tool)));
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

void TilePalette::choose(int tile)
{
    m_document.finishTyping();
    m_tools.chooseTile(tile);
    refresh();
    if (!paintsTiles(m_tools.tool()) || m_tools.tool() == Tool::TileEraser)
        m_tools.pick(Tool::TileBrush);
}

void TilePalette::refresh()
{
    const movie::Member* member = selectedTileMap(m_document);
    emit availabilityChanged(member != nullptr);
    if (!member)
        return;
    const movie::TileMap& map = *member->as<movie::TileMap>();
    m_chooser->showTiles(m_document.movie(), m_media, map);
    const Size sheet = m_chooser->sheetSize();
    const int within = m_tools.chosenTile() < sheet.width * sheet.height ? m_tools.chosenTile() : 0;
    const int tile = movie::joiningBlockOf(map, within).value_or(within);
    m_tools.chooseTile(tile);
    m_chooser->showChoice(tile);
    m_chooser->setVisible(!sheet.isEmpty());
    m_meaning->setVisible(!sheet.isEmpty());
    m_meaning->setSubject(tileSubject(member->id, tile, sheet));
    const bool isLocked
        = m_document.movie().score().isLocked(*m_document.movie().span(m_document.selection().spans.front()));
    showOrHide(m_note, sheet.isEmpty() ? tr("Choose a picture as its tile set, below.")
                       : isLocked      ? tr("Unlock the sprite to paint on it.")
                                       : QString());
}

} // namespace footlight::views
