// The floor for a whole-process run.
int main(void) {
    return 0;
}
