#include "dialogs/SheetDialog.h"

#include "views/common/PanelParts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

namespace footlight::dialogs {

namespace {

/// Fills the label with the picture, and with the outlines of these cells.
void showCells(QLabel& label, const QImage& picture, const media::SheetCells& cells)
{
    QPixmap shown(label.size() * label.devicePixelRatio());
    shown.setDevicePixelRatio(label.devicePixelRatio());
    shown.fill(QColor(0xd4, 0xd6, 0xdc));
    QPainter painter(&shown);
    const double scale = std::min((label.width() - 8.0) / picture.width(), (label.height() - 8.0) / picture.height());
    painter.translate((label.width() - picture.width() * scale) / 2, (label.height() - picture.height() * scale) / 2);
    painter.scale(scale, scale);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 2);
    painter.drawImage(0, 0, picture);
    painter.setPen(QPen(label.palette().color(QPalette::Active, QPalette::Highlight), 0));
    for (const std::vector<QRect>& row : cells)
        painter.drawRects(row.data(), static_cast<int>(row.size()));
    painter.end();
    label.setPixmap(shown);
}

} // namespace

SheetDialog::SheetDialog(QImage sheet, QWidget* parent)
    : QDialog(parent)
    , m_sheet(std::move(sheet))
    , m_cells(media::cellsByGaps(m_sheet))
    , m_form(new QFormLayout)
    , m_method(new QComboBox(this))
    , m_names(new QListWidget(this))
    , m_picture(new QLabel(this))
    , m_playing(new QLabel(this))
    , m_count(views::noteLabel(QStringLiteral("sheetCount"), this))
{
    setObjectName(QStringLiteral("sheetDialog"));
    setWindowTitle(tr("Slice Sprite Sheet"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_picture->setFixedSize(420, 380);
    m_playing->setFixedSize(96, 96);
    m_names->setFixedSize(170, 110);
    m_names->setToolTip(tr("Each row is an animation. Double-click to rename it."));

    std::size_t columns = 1;
    for (const std::vector<QRect>& row : m_cells)
        columns = std::max(columns, row.size());
    m_method->addItems({tr("By a grid"), tr("At the gaps")});
    m_form->addRow(tr("&Slice"), m_method);
    m_columns = addNumber(tr("&Columns"), "columns", std::min(m_sheet.width(), 200), static_cast<int>(columns));
    m_rows = addNumber(tr("&Rows"), "rows", std::min(m_sheet.height(), 200), static_cast<int>(m_cells.size()));
    m_speed = addNumber(tr("&Pictures a second"), "speed", 60, 10);
    m_form->addRow(tr("&Animations"), m_names);
    m_form->addRow(tr("Preview"), m_playing);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(tr("&Make Clip"));
    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->addWidget(m_picture, 0, 0);
    grid->addLayout(m_form, 0, 1);
    grid->addWidget(m_count, 1, 0);
    grid->addWidget(buttons, 1, 1);

    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, [this, clock] {
        clock->setInterval(1000 / m_speed->value());
        showPreview();
    });
    clock->start();
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_method, &QComboBox::currentIndexChanged, this, &SheetDialog::slice);
    connect(m_columns, &QSpinBox::valueChanged, this, &SheetDialog::slice);
    connect(m_rows, &QSpinBox::valueChanged, this, &SheetDialog::slice);
    slice();
}

Result<media::Animation> SheetDialog::animation() const
{
    QStringList names;
    for (int row = 0; row < m_names->count(); ++row)
        names.append(m_names->item(row)->text().trimmed());
    return media::animationOfCells(m_sheet, m_cells, names, m_speed->value());
}

QSpinBox* SheetDialog::addNumber(const QString& label, const char* name, int most, int value)
{
    auto* box = new QSpinBox(this);
    box->setObjectName(name);
    box->setRange(1, most);
    box->setValue(value);
    m_form->addRow(label, box);
    return box;
}

void SheetDialog::slice()
{
    const bool isGrid = m_method->currentIndex() == 0;
    m_columns->setEnabled(isGrid);
    m_rows->setEnabled(isGrid);
    m_cells = isGrid ? media::cellsByGrid(m_sheet, m_columns->value(), m_rows->value()) : media::cellsByGaps(m_sheet);
    while (m_names->count() > std::ssize(m_cells))
        delete m_names->takeItem(m_names->count() - 1);
    while (m_names->count() < std::ssize(m_cells)) {
        auto* item = new QListWidgetItem(tr("row %1").arg(m_names->count() + 1), m_names);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    qsizetype count = 0;
    for (const std::vector<QRect>& row : m_cells)
        count += std::ssize(row);
    m_accept->setEnabled(count > 0 && count <= media::mostStills);
    m_count->setText(count > media::mostStills
                         ? tr("%1 pictures are too many. A clip takes %2.").arg(count).arg(media::mostStills)
                         : tr("Pictures: %1. Animations: %2.").arg(count).arg(m_cells.size()));
    showCells(*m_picture, m_sheet, m_cells);
}

void SheetDialog::showPreview()
{
    const auto chosen = static_cast<std::size_t>(std::max(m_names->currentRow(), 0));
    if (chosen < m_cells.size() && !m_cells[chosen].empty())
        showCells(*m_playing, m_sheet.copy(m_cells[chosen][m_step++ % m_cells[chosen].size()]), {});
}

} // namespace footlight::dialogs
