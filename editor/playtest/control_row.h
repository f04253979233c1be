#pragma once

// The parts of the rows of controls above the view. A click on a button never takes the focus from a cell being edited.

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>
#include <QWheelEvent>

namespace assay {

/// A combo or spin box that the wheel leaves alone until it has the focus.
template <typename Box>
class CalmBox : public Box {
public:
    CalmBox(const char* name, const QString& tip, QBoxLayout& row, int stretch = 0)
    {
        this->setObjectName(name);
        this->setToolTip(tip);
        this->setAccessibleName(tip);
        this->setFocusPolicy(Qt::StrongFocus);
        row.addWidget(this, stretch);
    }

protected:
    void wheelEvent(QWheelEvent* event) override
    {
        if (this->hasFocus())
            Box::wheelEvent(event);
        else
            event->ignore();
    }
};

/// A combo box that takes the row's spare width, and can be very narrow.
QComboBox* addRowPicker(QBoxLayout& row, const char* name, const QString& tip);
QToolButton* addButton(QBoxLayout& row, const char* name, const QString& text, const QString& tip);
QHBoxLayout& makeRow(QWidget& bar);

} // namespace assay
